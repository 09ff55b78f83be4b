/** Keywords that a model must have all of. A datasheet's name counts as one of its keywords. */
export type Kind = readonly string[];

/** Room for so many slots, or so many units, of any of some kinds. */
export interface Hold {
  readonly takes: readonly Kind[];
  readonly slots?: number;
  readonly units?: number;
}

export interface CapacityRule {
  readonly holds: readonly Hold[];
  readonly refuses?: readonly string[];
  /** Slots for a model with the keyword. The greatest that applies counts. */
  readonly bulky?: Readonly<Record<string, number>>;
  /** Slots for a model of more than 1 wound. */
  readonly manyWounds?: number;
  /** The most wounds that a model with the keyword may have. */
  readonly mostWounds?: Readonly<Record<string, number>>;
  /** Lifts one refusal: for models with one of `for`, or for characters attached to a unit without the keyword. */
  readonly waives?: { readonly keyword: string; readonly for: readonly string[] | "attached characters" };
  /** Wargear that changes the slots of the first hold. */
  readonly refits?: Readonly<Record<string, number>>;
  /** Datasheets that may be split in two before the battle, so that one half rides. */
  readonly splits?: readonly string[];
}

type Limits = Omit<CapacityRule, "holds">;
type Rules = Readonly<Record<string, CapacityRule>>;

function infantry(slots: number, keywords: string | readonly string[], limits: Limits = {}): CapacityRule {
  return { holds: [{ slots, takes: [keywords].flat().map((keyword) => [keyword, "Infantry"]) }], ...limits };
}

function named(slots: number, names: readonly string[]): Hold {
  return { slots, takes: names.map((name) => [name]) };
}

function also(rule: CapacityRule, ...holds: Hold[]): CapacityRule {
  return { ...rule, holds: [...rule.holds, ...holds] };
}

function twice(...keywords: string[]): Record<string, number> {
  return Object.fromEntries(keywords.map((keyword) => [keyword, 2]));
}

const ASTARTES = "Adeptus Astartes";
const HEAVY_MARINES = ["Jump Pack", "Wulfen", "Gravis", "Terminator"];
const marineBulk: Limits = { bulky: { ...twice(...HEAVY_MARINES), Centurion: 3 } };
const firstborn: Limits = {
  refuses: [...HEAVY_MARINES, "Centurion", "Phobos", "Tacticus"],
  waives: { keyword: "Tacticus", for: "attached characters" },
};

const astartes: Rules = {
  rhino: infantry(12, ASTARTES, firstborn),
  razorback: infantry(6, ASTARTES, firstborn),
  impulsor: infantry(7, ["Tacticus", "Phobos"], { refuses: ["Jump Pack"] }),
  "drop-pod": infantry(12, ASTARTES, { refuses: [...HEAVY_MARINES, "Centurion"] }),
  "land-raider": infantry(12, ASTARTES, marineBulk),
  "land-raider-crusader": infantry(16, ASTARTES, marineBulk),
  "land-raider-redeemer": infantry(14, ASTARTES, marineBulk),
  repulsor: infantry(14, ASTARTES, marineBulk),
  "repulsor-executioner": infantry(7, ASTARTES, marineBulk),
  "corvus-blackstar": infantry(12, [ASTARTES, "Kill Team"], marineBulk),
  "stormraven-gunship": also(infantry(12, ASTARTES, marineBulk), named(1, ["Dreadnought"])),
  "thunderhawk-gunship": {
    holds: [{ slots: 30, takes: ["Infantry", "Mounted"].map((kind) => [ASTARTES, kind]) }],
    bulky: { ...marineBulk.bulky, Mounted: 4 },
  },
};

const terminatorBulk: Limits = { bulky: twice("Terminator") };
const noTerminators: Limits = { refuses: ["Terminator"] };

const greyKnights: Rules = {
  rhino: infantry(12, "Grey Knights", noTerminators),
  razorback: infantry(6, "Grey Knights", noTerminators),
  "land-raider": infantry(12, "Grey Knights", terminatorBulk),
  "land-raider-crusader": infantry(16, "Grey Knights", terminatorBulk),
  "land-raider-redeemer": infantry(14, "Grey Knights", terminatorBulk),
  "grey-knights-thunderhawk-gunship": infantry(30, "Grey Knights", terminatorBulk),
  "stormraven-gunship": also(infantry(12, "Grey Knights", terminatorBulk), {
    slots: 1,
    takes: [["Grey Knights", "Venerable Dreadnought"]],
  }),
};

/** The bulky kinds take two slots in a legion's Land Raider, and cannot ride in its Rhino. */
function legion(keyword: string, landRaider: number, bulky: string[], refuses: string[] = []): Rules {
  return {
    "chaos-rhino": infantry(12, keyword, { refuses: [...bulky, ...refuses] }),
    "chaos-land-raider": infantry(landRaider, keyword, { bulky: twice(...bulky), refuses }),
  };
}

const CONTEMPTORS = ["Venerable Contemptor", "Contemptor-Achillus", "Contemptor-Galatus"].map(
  (pattern) => `${pattern} Dreadnought`,
);
const EXOSUITS = ["Exoarmour", "Exoframe", "Ironkin Steeljacks"];
const GHAZGHKULL = "Ghazghkull Thraka";
const YNNARI = ["Archon", "Incubi", "Kabalite Warriors", "Succubus", "Wyches"].map((name) => `Ynnari ${name}`);

const sisters: Limits = { refuses: ["Jump Pack", "Triumph of Saint Katherine"] };
const skitarii: Limits = { refuses: ["Jump Pack", "Kataphron", "Sydonian Skatros"] };
const guard: Limits = { bulky: { Ogryn: 3 }, refuses: ["Artillery"] };
const orkBulk = twice("Mega Armour", "Jump Pack");
const orkWalker: Limits = { bulky: orkBulk, refuses: [GHAZGHKULL] };
const tau: Limits = { refuses: ["Battlesuit", "Kroot", "Vespid Stingwings"] };
const asuryani: Limits = {
  bulky: twice("Wraith Construct"),
  refuses: ["Jump Pack", "Ynnari"],
  waives: { keyword: "Ynnari", for: ["Asuryani", "Yvraine", "The Visarch"] },
};

/** By faction id, then datasheet id. */
export const CAPACITIES: Readonly<Record<string, Rules>> = {
  "adeptus-astartes": astartes,
  "grey-knights": greyKnights,
  "adepta-sororitas": {
    immolator: infantry(6, "Adepta Sororitas", {
      ...sisters,
      splits: ["Battle Sisters Squad", "Dominion Squad", "Sisters Novitiate Squad"],
    }),
    "sororitas-rhino": infantry(12, "Adepta Sororitas", sisters),
  },
  "adeptus-custodes": {
    "anathema-psykana-rhino": infantry(12, "Anathema Psykana"),
    "coronus-grav-carrier": infantry(8, "Adeptus Custodes"),
    "venerable-land-raider": infantry(6, "Adeptus Custodes", { refuses: ["Venatari Custodians"] }),
    // One Dreadnought may take the place of six of the twelve.
    "orion-assault-dropship": also(
      infantry(6, "Adeptus Custodes", { bulky: Object.fromEntries(CONTEMPTORS.map((name) => [name, 6])) }),
      { slots: 6, takes: [["Adeptus Custodes", "Infantry"], ...CONTEMPTORS.map((name) => [name])] },
    ),
  },
  "adeptus-mechanicus": {
    "archaeopter-transvector": infantry(11, ["Skitarii", "Tech-Priest"], skitarii),
    "skorpius-dunerider": infantry(12, "Adeptus Mechanicus", skitarii),
  },
  "agents-of-the-imperium": {
    "corvus-blackstar": infantry(12, "Deathwatch"),
    "imperial-rhino": infantry(12, "Agents of the Imperium", { refuses: ["Terminator", "Officio Assassinorum"] }),
    "inquisitorial-chimera": infantry(13, ["Inquisitor", "Inquisitorial Agents"], noTerminators),
    "sisters-of-battle-immolator": infantry(6, "Ordo Hereticus", { splits: ["Sisters of Battle Squad"] }),
  },
  "astra-militarum": {
    chimera: infantry(12, "Astra Militarum", guard),
    taurox: infantry(12, "Astra Militarum", guard),
    valkyrie: infantry(12, "Astra Militarum", guard),
    "centaur-rsv": infantry(12, "Astra Militarum", guard),
    banehammer: infantry(26, "Astra Militarum", guard),
    doomhammer: infantry(26, "Astra Militarum", guard),
    stormlord: infantry(40, "Astra Militarum", guard),
    "taurox-prime": {
      holds: [
        {
          slots: 12,
          takes: [
            ["Militarum Tempestus", "Infantry"],
            ["Astra Militarum", "Infantry", "Character"],
          ],
        },
      ],
    },
  },
  "chaos-space-marines": legion(
    "Heretic Astartes",
    12,
    ["Terminator", "Possessed", "Mutilators"],
    ["Jump Pack", "Obliterators"],
  ),
  "death-guard": {
    ...legion("Death Guard", 14, ["Terminator"]),
    "maggot-lords-chaos-rhino": infantry(12, "Death Guard", noTerminators),
  },
  "emperors-children": legion("Emperor’s Children", 14, ["Terminator", "Flawless Blades"]),
  "thousand-sons": legion("Thousand Sons", 12, ["Terminator"]),
  "world-eaters": legion("World Eaters", 14, ["Terminator", "Possessed"]),
  aeldari: {
    falcon: infantry(6, "Aeldari", asuryani),
    "wave-serpent": infantry(12, "Aeldari", asuryani),
    starweaver: infantry(6, "Harlequins"),
    "ynnari-raider": { holds: [named(11, [...YNNARI, "Yvraine", "The Visarch"])] },
    "ynnari-venom": {
      holds: [named(6, [...YNNARI, "Yvraine", "The Visarch"])],
      splits: ["Ynnari Kabalite Warriors", "Ynnari Wyches"],
    },
  },
  drukhari: {
    raider: infantry(11, "Drukhari", { refuses: ["Jump Pack"] }),
    venom: infantry(6, "Drukhari", {
      refuses: ["Jump Pack"],
      splits: ["Kabalite Warriors", "Hand of the Archon", "Wyches"],
    }),
  },
  "genestealer-cults": {
    "goliath-rockgrinder": infantry(6, "Genestealer Cults"),
    "goliath-truck": infantry(12, "Genestealer Cults"),
  },
  "leagues-of-votann": {
    "hekaton-land-fortress": infantry(14, "Leagues of Votann", { bulky: twice(...EXOSUITS), refuses: ["Artillery"] }),
    sagitaur: infantry(6, "Leagues of Votann", { refuses: ["Artillery", ...EXOSUITS], splits: ["Hearthkyn Warriors"] }),
    "kapricus-carrier": infantry(5, "Hernkyn Yaegirs", { splits: ["Hernkyn Yaegirs"] }),
  },
  necrons: {
    "ghost-ark": also(infantry(10, "Necron Warriors"), { slots: 1, takes: [["Necrons", "Infantry", "Character"]] }),
    "night-scythe": { holds: [{ units: 1, takes: [["Necrons", "Infantry"]] }] },
  },
  orks: {
    trukk: infantry(12, "Orks", { bulky: twice("Mega Armour"), refuses: ["Jump Pack", GHAZGHKULL] }),
    battlewagon: infantry(22, "Orks", { bulky: { ...orkBulk, [GHAZGHKULL]: 4 }, refits: { Killkannon: 12 } }),
    stompa: infantry(22, "Orks", { bulky: { ...orkBulk, [GHAZGHKULL]: 4 } }),
    "gargantuan-squiggoth": infantry(20, "Orks", {
      bulky: { ...orkBulk, [GHAZGHKULL]: 18 },
      refits: { "Supa-kannon": 15 },
    }),
    "biged-bossbunka": infantry(11, "Orks", orkWalker),
    gorkanaut: infantry(12, "Orks", orkWalker),
    morkanaut: infantry(12, "Orks", orkWalker),
    "hunta-rig": infantry(21, "Beast Snagga"),
    "kill-rig": infantry(11, "Beast Snagga"),
  },
  "tau-empire": {
    devilfish: infantry(12, "T’au Empire", tau),
    "sudden-dawn-cadre-devilfish": infantry(12, "T’au Empire", tau),
    "tidewall-droneport": infantry(11, "T’au Empire", tau),
    "tidewall-gunrig": infantry(11, "T’au Empire", tau),
    "tidewall-shieldline": infantry(11, "T’au Empire", { ...tau, refits: { "Tidewall defence platform": 22 } }),
    "tiger-shark": { holds: [named(12, ["Tactical Drones"])] },
    manta: {
      holds: [
        { slots: 200, takes: [["T’au Empire", "Infantry"], ["Tactical Drones"]] },
        named(4, ["Devilfish", "Sky Ray Gunship", "Hammerhead Gunship"]),
        named(8, ["Battlesuit"]),
      ],
      mostWounds: { Battlesuit: 9 },
    },
  },
  tyranids: {
    harridan: { holds: [named(20, ["Gargoyles"]), named(1, ["Winged Tyranid Prime"])] },
    hierophant: infantry(20, "Tyranids", { manyWounds: 3, refuses: ["Fly"] }),
    // A monster rides alone, so it fills the hold.
    tyrannocyte: {
      holds: [{ slots: 20, takes: ["Infantry", "Monster"].map((kind) => ["Tyranids", kind]) }],
      manyWounds: 3,
      bulky: { Monster: 20 },
      mostWounds: { Monster: 12 },
    },
  },
};
