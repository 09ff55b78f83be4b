import { formatExpression } from "../../../core/dice/expression.ts";
import type { InputTable } from "../../../core/game.ts";
import { type Footprint, MILLIMETRES_PER_INCH, type Pose } from "../../../core/geometry/footprint.ts";
import type { Point } from "../../../core/geometry/shape.ts";
import { capacityInWords } from "../capacity.ts";
import type { WarhammerPlay, Weapon } from "../play.ts";
import type { Bystanders, Objective, PassengerUnit, Profile, Setup, Terrain, Transport } from "../setup.ts";

type Row = Readonly<Record<string, string | undefined>>;

/** The keywords that the core rules read. A datasheet's many others would only crowd the table. */
const RULE_KEYWORDS = [
  "infantry",
  "mounted",
  "beast",
  "beasts",
  "swarm",
  "swarms",
  "monster",
  "vehicle",
  "fly",
  "character",
];

const figure = (value: number): string => String(Number(value.toFixed(2)));
const inches = (value: number | undefined): string | undefined =>
  value === undefined ? undefined : `${figure(value)}"`;
const roll = (need: number | undefined): string | undefined => (need === undefined ? undefined : `${need}+`);
const point = ([x, y]: Point): string => `[${figure(x)}, ${figure(y)}]`;
const words = (parts: readonly (string | false | undefined)[]): string | undefined =>
  parts.filter(Boolean).join(", ") || undefined;

/** Columns that are empty in every row are left out, and so is a table with no rows. */
function table(title: string, rows: readonly Row[]): InputTable[] {
  if (rows.length === 0) return [];
  const columns = Object.keys(rows[0]).filter((column) => rows.some((row) => row[column] !== undefined));
  return [{ title, columns, rows: rows.map((row) => columns.map((column) => row[column] ?? "–")) }];
}

function sizeOf(footprint: Footprint): string {
  const mm = (length: number): string => String(Number((length * MILLIMETRES_PER_INCH).toFixed(1)));
  if (footprint.kind === "round") return `${mm(footprint.diameter)} mm`;
  if (footprint.kind === "outline") return `outline of ${footprint.corners.length} corners`;
  return `${mm(footprint.length)} × ${mm(footprint.width)} mm${footprint.kind === "oval" ? " oval" : ""}`;
}

function positions(at: readonly Pose[]): string {
  const [first, last] = [at[0], at[at.length - 1]].map((pose) => pose && point([pose.x, pose.y]));
  return at.length > 1 ? `${first} to ${last}` : (first ?? "off the table");
}

function characteristics(profile: Profile): Row {
  const { wounds, woundsLeft = wounds, feelNoPain, feelNoPainMortal } = profile;
  return {
    Move: inches(profile.move),
    Toughness: profile.toughness?.toString(),
    Save: roll(profile.save),
    Invulnerable: roll(profile.invulnerable),
    Wounds: woundsLeft === wounds ? wounds?.toString() : `${woundsLeft} of ${wounds}`,
    "Feel No Pain": words([
      roll(feelNoPain),
      feelNoPainMortal !== undefined && `${feelNoPainMortal}+ against mortal wounds`,
    ]),
    Leadership: roll(profile.leadership),
    OC: String(profile.oc),
    Points: figure(profile.points),
    Keywords: words(
      profile.keywords.filter((keyword) => RULE_KEYWORDS.includes(keyword)).map((keyword) => keyword.toUpperCase()),
    ),
  };
}

function transportRow(transport: Transport): Row {
  const { profile, at, deadlyDemise } = transport;
  return {
    Name: transport.name,
    Hull: sizeOf(profile.footprint),
    At: at
      ? `${point([at.x, at.y])}, facing ${figure(at.facing)}°`
      : `in reserves, from round ${transport.arrivesFrom}`,
    Capacity: capacityInWords(transport.capacity),
    ...characteristics(profile),
    Abilities: words([
      deadlyDemise && `Deadly Demise ${formatExpression(deadlyDemise)}`,
      transport.assaultDisembark && "Assault Disembark",
      transport.shockDisembark && "Shock Disembark",
      transport.deepStrike && "Deep Strike",
    ]),
  };
}

function passengerRows({ transports }: Setup, unit: PassengerUnit): Row[] {
  const size = unit.models.reduce((sum, { count }) => sum + count, 0);
  const starts = words([
    "aboard" in unit.start ? `in ${transports[unit.start.aboard].name}` : `on foot, ${positions(unit.start.at)}`,
    unit.startingCount > size && `${size} left of ${unit.startingCount}`,
    unit.battleShocked && "battle-shocked",
  ]);
  return unit.models.map((profile) => ({
    Unit: unit.name,
    Model: `${profile.count} × ${profile.name}`,
    Base: sizeOf(profile.footprint),
    Slots: profile.slots === 1 ? undefined : String(profile.slots),
    ...characteristics(profile),
    "May charge after": words(unit.chargeAfter),
    Starts: starts,
  }));
}

function bystanderRow({ name, footprint, at, oc }: Bystanders): Row {
  return { Name: name, Models: String(at.length), Base: sizeOf(footprint), OC: String(oc), At: positions(at) };
}

function weaponRow(step: number, weapon: Weapon): Row {
  const { rapidFire, sustainedHits, melta, blast } = weapon;
  return {
    Step: String(step + 1),
    Weapon: `${weapon.count} × ${weapon.name}`,
    Attacks: formatExpression(weapon.attacks),
    Skill: roll(weapon.skill),
    Strength: String(weapon.strength),
    AP: String(-weapon.ap || 0),
    Damage: formatExpression(weapon.damage),
    Abilities: words([
      weapon.torrent && "Torrent",
      weapon.lethalHits && "Lethal Hits",
      weapon.devastatingWounds && "Devastating Wounds",
      weapon.twinLinked && "Twin-linked",
      !!blast && (blast === 1 ? "Blast" : `Blast ${blast}`),
      rapidFire && `Rapid Fire ${formatExpression(rapidFire)}`,
      sustainedHits && `Sustained Hits ${formatExpression(sustainedHits)}`,
      melta && `Melta ${formatExpression(melta)}`,
      ...(weapon.anti ?? []).map(({ keyword, need }) => `Anti-${keyword.toUpperCase()} ${need}+`),
    ]),
  };
}

function objectiveRow(objective: Objective): Row {
  const area =
    "area" in objective
      ? objective.area.map(point).join(" ")
      : `within ${inches(objective.radius)} of ${point(objective.at)}`;
  return { Name: objective.name, Area: area };
}

function tableRow({ table: { width, depth, enemyZone }, round, terrain }: Setup): Row {
  const count = (kind: Terrain["kind"]): string | undefined =>
    String(terrain.filter((piece) => piece.kind === kind).length || "") || undefined;
  return {
    Size: `${inches(width)} × ${inches(depth)}`,
    Round: String(round),
    Walls: count("wall"),
    "Impassable areas": count("impassable"),
    "Enemy zone": enemyZone?.map(point).join(" "),
  };
}

export function inputs({ setup, steps }: WarhammerPlay): InputTable[] {
  const weapons = steps.flatMap((step, i) =>
    step.verb === "attack" ? step.weapons.map((weapon) => weaponRow(i, weapon)) : [],
  );
  return [
    ...table("Transports", setup.transports.map(transportRow)),
    ...table(
      "Passengers",
      setup.passengers.flatMap((unit) => passengerRows(setup, unit)),
    ),
    ...table("Enemies", setup.enemies.map(bystanderRow)),
    ...table("Friends", setup.friends.map(bystanderRow)),
    ...table("Enemy weapons", weapons),
    ...table("Objectives", setup.objectives.map(objectiveRow)),
    ...table("Table", [tableRow(setup)]),
  ];
}
