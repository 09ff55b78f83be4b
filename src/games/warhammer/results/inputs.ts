import { formatExpression } from "../../../core/dice/expression.ts";
import type { InputTable } from "../../../core/game.ts";
import { type Footprint, MILLIMETRES_PER_INCH, type Pose } from "../../../core/geometry/footprint.ts";
import type { Point } from "../../../core/geometry/shape.ts";
import { abilitiesInWords } from "../ability-names.ts";
import { capacityInWords } from "../capacity.ts";
import { headcount, startingPoses, unitsOf } from "../models.ts";
import { allSteps, type WarhammerPlay } from "../play.ts";
import type { Objective, Profile, Setup, Terrain, UnitSetup } from "../setup.ts";
import type { Weapon } from "../weapon.ts";
import { uses } from "./turns.ts";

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
  "mobile",
  "towering",
  "aircraft",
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
    Invulnerable: words([
      roll(profile.invulnerable),
      profile.invulnerableRanged !== undefined && `${profile.invulnerableRanged}+ against ranged attacks`,
      profile.invulnerableMelee !== undefined && `${profile.invulnerableMelee}+ in melee`,
    ]),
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

function abilitiesOf({ hold, ...unit }: UnitSetup, profile: Profile): string | undefined {
  const bonus = (value: number, what: string): string | false =>
    value !== 0 && `${value > 0 ? "+" : ""}${value} ${what}`;
  return words([
    profile.deadlyDemise && `Deadly Demise ${formatExpression(profile.deadlyDemise)}`,
    hold?.assaultDisembark && "Assault Disembark",
    hold?.shockDisembark && "Shock Disembark",
    !!hold?.firingDeck && `Firing Deck ${hold.firingDeck}`,
    unit.deepStrike && "Deep Strike",
    profile.hover && "Hover",
    profile.fightsFirst && "Fights First",
    profile.stealth && "Stealth",
    profile.loneOperative && "Lone Operative",
    profile.damaged !== undefined && `Damaged ${profile.damaged}`,
    bonus(unit.chargeBonus, "to charge"),
    unit.chargeReroll && "re-rolls charges",
    bonus(unit.advanceBonus, "to Advance"),
    unit.advanceReroll && "re-rolls Advances",
  ]);
}

function transportRow(transport: UnitSetup): Row {
  const [profile] = transport.models;
  const [at] = startingPoses(transport);
  return {
    Name: transport.name,
    Hull: sizeOf(profile.footprint),
    At: at
      ? `${point([at.x, at.y])}, facing ${figure(at.facing)}°`
      : `in reserves, from round ${transport.arrivesFrom}`,
    Capacity: capacityInWords(transport.hold?.capacity ?? []),
    ...characteristics(profile),
    Abilities: abilitiesOf(transport, profile),
  };
}

function startInWords(setup: Setup, { start, hold, arrivesFrom }: UnitSetup): string {
  if ("aboard" in start) return `in ${setup[start.aboard.list][start.aboard.index].name}`;
  if ("reserves" in start) return `in reserves, from round ${arrivesFrom}`;
  return `${hold ? "at" : "on foot,"} ${positions(start.at)}`;
}

function unitRows(setup: Setup, unit: UnitSetup): Row[] {
  const size = headcount(unit.models);
  const starts = words([
    startInWords(setup, unit),
    unit.startingCount > size && `${size} left of ${unit.startingCount}`,
    unit.battleShocked && "battle-shocked",
  ]);
  return unit.models.map((profile) => ({
    Unit: unit.name,
    Model: `${profile.count} × ${profile.name}`,
    Base: sizeOf(profile.footprint),
    Slots: profile.slots === 1 ? undefined : String(profile.slots),
    Capacity: unit.hold && capacityInWords(unit.hold.capacity),
    ...characteristics(profile),
    Abilities: abilitiesOf(unit, profile),
    "May charge after": words(unit.chargeAfter),
    Starts: starts,
  }));
}

function obstacleRow(unit: UnitSetup): Row {
  const each = (text: (profile: Profile) => string): string | undefined => words([...new Set(unit.models.map(text))]);
  return {
    Name: unit.name,
    Models: String(headcount(unit.models)),
    Base: each(({ footprint }) => sizeOf(footprint)),
    OC: each(({ oc }) => String(oc)),
    At: positions(startingPoses(unit)),
  };
}

/** Mere obstacles have little to show, so beside full units they have a table of their own. */
function otherTables(setup: Setup, title: string, units: readonly UnitSetup[]): InputTable[] {
  const rows = units.flatMap((unit) => (unit.isObstacle ? [] : unitRows(setup, unit)));
  const obstacles = units.filter(({ isObstacle }) => isObstacle).map(obstacleRow);
  return [...table(title, rows), ...table(rows.length > 0 ? `${title} that never act` : title, obstacles)];
}

function weaponRows(owner: Row, { profiles }: Weapon, count: number): Row[] {
  return profiles.map((profile) => ({
    ...owner,
    Weapon: `${count} × ${profile.name}`,
    Range: profile.range === "melee" ? "Melee" : inches(profile.range || undefined),
    Attacks: formatExpression(profile.attacks),
    Skill: roll(profile.skill),
    Strength: String(profile.strength),
    AP: String(-profile.ap || 0),
    Damage: formatExpression(profile.damage),
    Abilities: words(abilitiesInWords(profile)),
  }));
}

/** A weapon that several kinds of model in a unit have is listed once. */
function carriedRows({ name, models }: UnitSetup): Row[] {
  const totals = new Map<string, { weapon: Weapon; count: number }>();
  for (const model of models) {
    for (const weapon of model.weapons ?? []) {
      const key = JSON.stringify(weapon.profiles);
      totals.set(key, { weapon, count: (totals.get(key)?.count ?? 0) + model.count * weapon.count });
    }
  }
  return [...totals.values()].flatMap(({ weapon, count }) => weaponRows({ Unit: name }, weapon, count));
}

function objectiveRow(objective: Objective): Row {
  const area =
    "areas" in objective
      ? objective.areas.map((corners) => corners.map(point).join(" ")).join(" and ")
      : `within ${inches(objective.radius)} of ${point(objective.at)}`;
  return { Name: objective.name, Area: area };
}

function tableRow({ table: { width, depth, ownZone, enemyZone }, terrain, ...setup }: Setup): Row {
  const count = (isCounted: (piece: Terrain) => boolean): string | undefined =>
    String(terrain.filter(isCounted).length || "") || undefined;
  return {
    Size: `${inches(width)} × ${inches(depth)}`,
    Round: String(setup.round),
    "Command Points": setup.commandPoints?.toString(),
    "Enemy Command Points": setup.enemyCommandPoints?.toString(),
    "Terrain areas": count(({ kind }) => kind === "area"),
    Walls: count((piece) => piece.kind === "wall" && !piece.light),
    "Light walls": count((piece) => piece.kind === "wall" && piece.light),
    "Impassable areas": count(({ kind }) => kind === "impassable"),
    "Your zone": ownZone?.map(point).join(" "),
    "Enemy zone": enemyZone?.map(point).join(" "),
  };
}

export function inputs({ setup, steps }: WarhammerPlay): InputTable[] {
  const written = steps.flatMap((step, i) =>
    allSteps([step])
      .flatMap((each) => (each.verb === "attack" ? each.weapons : []))
      .flatMap((weapon) => weaponRows({ Step: String(i + 1) }, weapon, weapon.count)),
  );
  // Datasheets bring weapons to plays that never use them.
  const isArmed = uses(steps, "shoot") || uses(steps, "fight");
  return [
    ...table("Transports", setup.transports.map(transportRow)),
    ...table(
      "Passengers",
      setup.passengers.flatMap((unit) => unitRows(setup, unit)),
    ),
    ...otherTables(setup, "Enemies", setup.enemies),
    ...otherTables(setup, "Friends", setup.friends),
    ...table("Weapons", isArmed ? unitsOf(setup).flatMap(({ unit }) => carriedRows(unit)) : []),
    ...table("Enemy weapons", written),
    ...table("Objectives", setup.objectives.map(objectiveRow)),
    ...table("Table", [tableRow(setup)]),
  ];
}
