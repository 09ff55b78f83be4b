export interface Hull {
  /** Length by width. A round hull has one figure, and is written as a `base`. */
  readonly size: `${number}x${number}mm` | `${number}mm`;
  readonly basis: "measured" | "catalogue" | "outline" | "estimate" | "base";
  /** Datasheet ids, in any faction. */
  readonly kits: readonly string[];
}

export const BASIS: Readonly<Record<Hull["basis"], string>> = {
  measured: "owners' measurements, which differ by up to 25 mm",
  catalogue: "a foam-tray catalogue",
  outline: "the bounds of the data's Falcon outline",
  estimate: "an estimate",
  base: "its base, since no size is known for the hull that overhangs it",
};

export const HULLS: readonly Hull[] = [
  {
    size: "115x75mm",
    basis: "measured",
    kits: [
      "rhino",
      "razorback",
      "chaos-rhino",
      "maggot-lords-chaos-rhino",
      "sororitas-rhino",
      "imperial-rhino",
      "anathema-psykana-rhino",
    ],
  },
  {
    size: "170x100mm",
    basis: "measured",
    kits: ["land-raider", "land-raider-crusader", "land-raider-redeemer", "chaos-land-raider", "venerable-land-raider"],
  },
  { size: "121x95mm", basis: "measured", kits: ["chimera", "inquisitorial-chimera"] },
  { size: "220x180mm", basis: "measured", kits: ["stormlord", "banehammer", "doomhammer"] },
  { size: "115mm", basis: "measured", kits: ["drop-pod"] },
  { size: "183x115mm", basis: "outline", kits: ["wave-serpent", "falcon"] },
  { size: "175x108mm", basis: "catalogue", kits: ["repulsor", "repulsor-executioner"] },
  { size: "150x80mm", basis: "catalogue", kits: ["goliath-truck", "goliath-rockgrinder"] },
  { size: "137x78mm", basis: "catalogue", kits: ["sagitaur"] },
  { size: "630x860mm", basis: "catalogue", kits: ["manta"] },
  { size: "105x78mm", basis: "estimate", kits: ["immolator", "sisters-of-battle-immolator"] },
  { size: "105x65mm", basis: "estimate", kits: ["taurox", "taurox-prime"] },
  { size: "170x80mm", basis: "estimate", kits: ["skorpius-dunerider"] },
  { size: "150x85mm", basis: "estimate", kits: ["trukk"] },
  { size: "185x110mm", basis: "estimate", kits: ["battlewagon", "gunwagon"] },
  { size: "175x120mm", basis: "estimate", kits: ["hekaton-land-fortress"] },
  { size: "200x160mm", basis: "estimate", kits: ["stompa"] },
  { size: "310x160mm", basis: "estimate", kits: ["gargantuan-squiggoth"] },
  { size: "220x160mm", basis: "estimate", kits: ["biged-bossbunka"] },
  { size: "160x110mm", basis: "estimate", kits: ["tidewall-gunrig", "tidewall-droneport"] },
  { size: "300x250mm", basis: "estimate", kits: ["hierophant"] },
  { size: "100mm", basis: "base", kits: ["impulsor"] },
  {
    size: "60mm",
    basis: "base",
    kits: [
      "devilfish",
      "sudden-dawn-cadre-devilfish",
      "raider",
      "ynnari-raider",
      "venom",
      "ynnari-venom",
      "starweaver",
      "ghost-ark",
    ],
  },
];
