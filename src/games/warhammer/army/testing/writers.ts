import { gzipSync } from "node:zlib";
import { htmlEscape } from "escape-goat";
import { zipSync } from "fflate";
import { ENHANCEMENT_COST, type WrittenArmy, type WrittenModel, type WrittenUnit } from "./armies.ts";

// An army as each list builder writes it.

type Lines = string | false | undefined | readonly Lines[];
type Attached = readonly WrittenUnit[];

function text(...lines: Lines[]): string {
  return `${(lines as unknown[])
    .flat(Infinity)
    .filter((line) => typeof line === "string")
    .join("\n")}\n`;
}

const led = ({ units }: WrittenArmy): Attached[] => units.filter((members) => members.length > 1);
const alone = ({ units }: WrittenArmy): WrittenUnit[] => units.filter((members) => members.length === 1).flat();
const times = (count: number, name: string): string => (count > 1 ? `${count}x ${name}` : name);

export function wargearOf({ models, token }: WrittenUnit): Record<string, number> {
  const counts: Record<string, number> = token ? { [token]: 1 } : {};
  for (const { count, weapons } of models) for (const name of weapons) counts[name] = (counts[name] ?? 0) + count;
  return counts;
}

const APP_WORDS = {
  English: {
    points: "Points",
    battle: "Strike Force (2,000 Points)",
    detachment: "Detachment Points",
    headings: ["ATTACHED UNITS", "Attached unit #", "OTHER DATASHEETS"],
    roles: ["Attached as: Bodyguard ()", "Attached as: Leader (Character)"],
    enhancement: "Enhancements:",
    thousands: "en",
  },
  French: {
    points: "points",
    battle: "Force de Frappe (2 000 points)",
    detachment: "Points de Détachement",
    headings: ["Unités Attachées", "Unité # Attachée", "AUTRES FICHES TECHNIQUES"],
    roles: ["Attachée en tant que : Gardes du Corps", "Attachée en tant que : Meneur (Personnage)"],
    enhancement: "Optimisation :",
    thousands: "fr",
  },
  German: {
    points: "Punkte",
    battle: "Einsatzverband (2.000 Punkte)",
    detachment: "Kontingentspunkte",
    headings: ["Angeschlossene Einheiten", "Angeschlossene Einheit #", "WEITERE DATENBLÄTTER"],
    roles: ["Angeschlossen als: Leibwächter", "Angeschlossen als: Anführer (Charaktermodell)"],
    enhancement: "Verbesserungen:",
    thousands: "de",
  },
};

/** On one kind of phone every weapon has a bullet, and on the other only the first. */
function app(language: keyof typeof APP_WORDS, hollow: boolean): (army: WrittenArmy) => string {
  const words = APP_WORDS[language];
  const weapons = ({ count, weapons }: WrittenModel, indent: string, bullet: string): Lines =>
    weapons.map((name, i) => `${indent}${hollow || i === 0 ? bullet : " "} ${count}x ${name}`);
  const unit = ({ name, size, points, models, token, enhancement }: WrittenUnit, role?: string): Lines => [
    `${name} (${points.toLocaleString(words.thousands)} ${words.points})`,
    role && `${hollow ? "  " : ""}• ${role}`,
    token && `  • 1x ${token}`,
    size === 1
      ? weapons(models[0], "  ", "•")
      : models.map((model) => [`  • ${model.count}x ${model.name}`, weapons(model, "    ", hollow ? "◦" : "•")]),
    enhancement && `  • ${words.enhancement} ${enhancement}`,
    "",
  ];
  return (army) =>
    text(
      [`Trial (${army.points.toLocaleString(words.thousands)} ${words.points})`, ""],
      [army.faction.name, `${army.detachment} (3 ${words.detachment})`, words.battle, "", words.headings[0]],
      led(army).map(([bodyguard, leader], i) => [
        [words.headings[1].replace("#", `${i + 1}`), ""],
        [unit(leader, words.roles[1]), unit(bodyguard, words.roles[0])],
      ]),
      [words.headings[2], "", alone(army).map((each) => unit(each))],
    );
}

/** "Boyz[2]" */
function numbered(army: WrittenArmy, unit: WrittenUnit): string {
  const namesakes = army.units.flat().filter(({ name }) => name === unit.name);
  return namesakes.length > 1 ? `${unit.name}[${namesakes.indexOf(unit) + 1}]` : unit.name;
}

function wtc(army: WrittenArmy): string {
  const loadout = ({ count, weapons }: WrittenModel): string =>
    weapons.length > 0 ? `${count > 1 ? `${count} with ` : ""}${weapons.join(", ")}` : "";
  const unit = ({ name, size, points, models, token, enhancement }: WrittenUnit, prefix: string): Lines => [
    `${prefix}${size}x ${name} (${points} pts): ${size === 1 ? loadout(models[0]) : (token ?? "")}`.replace(/: $/, ""),
    size > 1 && models.map((model) => `• ${model.count}x ${model.name}: ${loadout(model)}`),
    enhancement && `Enhancement: ${enhancement} (+${ENHANCEMENT_COST} pts)`,
  ];
  const frame = "+".repeat(47);
  return text(
    [frame, `+ FACTION KEYWORD: Xenos - ${army.faction.name}`, `+ DETACHMENT: ${army.detachment} (Its Rule)`],
    [`+ TOTAL ARMY POINTS: ${army.points}pts`, "+", `+ NUMBER OF UNITS: ${army.units.flat().length}`, frame, ""],
    army.units.map(([bodyguard, leader], i) => [
      unit(bodyguard, ""),
      leader && [
        `  Attached to ${numbered(army, leader)}`,
        unit(leader, `Char${i + 1}: `),
        `Leading ${numbered(army, bodyguard)}`,
      ],
    ]),
  );
}

function newRecruit(army: WrittenArmy): string {
  const unit = ({ name, size, points, models, token, enhancement }: WrittenUnit, leads?: WrittenUnit): Lines => {
    const inline = [
      leads && `Attachment: leader -> ${numbered(army, leads)}`,
      enhancement && `${enhancement} [${ENHANCEMENT_COST} pts]`,
      token,
      ...(size === 1 ? models[0].weapons : []),
    ];
    return [
      `${name} [${points} pts]: ${inline.filter(Boolean).join(", ")}`,
      size > 1 && models.map(({ name, count, weapons }) => `• ${count}x ${name}: ${weapons.join(", ")}`),
    ];
  };
  return text(
    [`Xenos - ${army.faction.name} - Trial - [${army.points} pts]`, "", `# ++ Army Roster ++ [${army.points} pts]`],
    ["## Configuration", "Battle Size: Strike Force (2000 Point limit)", `Detachment: ${army.detachment}`, ""],
    `## Other [${army.points} pts]`,
    army.units.map(([bodyguard, leader]) => [unit(bodyguard), leader && unit(leader, bodyguard)]),
  );
}

function listForge(army: WrittenArmy): string {
  const unit = ({ name, size, points, models, token, enhancement }: WrittenUnit, indent: string): Lines => [
    `${indent}${name} (${points} pts)`,
    [token, enhancement && `E: ${enhancement}`].map((item) => item && `${indent}  • ${item}`),
    models.map(({ name, count, weapons }) => [
      size > 1 && `${indent}  • ${times(count, name)}`,
      weapons.map((weapon) => `${indent}${size > 1 ? "    " : "  "}• ${times(count, weapon)}`),
    ]),
  ];
  return text(
    [`Trial - ${army.faction.name} (${army.points} Points)`, `Detachment: ${army.detachment}`, "", "Attached Units:"],
    led(army).map(([bodyguard, leader]) => [
      `${leader.name} + ${bodyguard.name} (${leader.points + bodyguard.points} pts)`,
      [unit(leader, "  "), unit(bodyguard, "  "), ""],
    ]),
    ["Infantry:", alone(army).map((each) => [unit(each, ""), ""])],
  );
}

function warOrgan(army: WrittenArmy): string {
  const list = (names: readonly string[]): string => new Intl.ListFormat("en-GB").format(names);
  const unit = ({ name, size, points, models, token, enhancement }: WrittenUnit): Lines => [
    `  ${name} (${points} points)`,
    models.map(({ name, count, weapons }) =>
      size === 1
        ? `    • ${list(weapons)}`
        : `    • ${count} ${name}${weapons.length > 0 ? ` with ${list(weapons)}` : ""}`,
    ),
    [token, enhancement && `${enhancement} [+${ENHANCEMENT_COST} points]`].map((item) => item && `    • ${item}`),
    "",
  ];
  return text(
    [`Trial [${army.points} points]`, army.faction.name, "Battle Size: Strike Force (2000 point limit)", ""],
    [`Detachments: ${army.detachment} (3/3 Detachment Points)`, ""],
    led(army).map((members) => ["Grim Little Band", "", members.map(unit)]),
    ["Infantry", "", alone(army).map(unit), "Created with WarOrgan (https://warorgan.com)"],
  );
}

function ironbuilt(army: WrittenArmy): string {
  const unit = (each: WrittenUnit): Lines => [
    `${each.name} [${each.points} pts]`,
    each.enhancement && `Enhancement: ${each.enhancement} (+${ENHANCEMENT_COST})`,
    each.size > 1 && each.models.map(({ name, count }) => `${count}x ${name}`),
    `Weapons: ${Object.entries(wargearOf(each))
      .map(([name, count]) => (count > 1 ? `${name} x${count}` : name))
      .join(", ")}`,
  ];
  const frame = `+${"=".repeat(42)}`;
  return text(
    [frame, `Trial — ${army.faction.name}`, `${army.detachment} (3DP)`, `${army.points} / 2000 pts · 9 units`, frame],
    ["", "── ATTACHED CHARACTERS ─────────"],
    led(army).map(([bodyguard, leader], i) => [
      `----Attached Unit ${"ABCDEFGH"[i]} [${leader.points + bodyguard.points} pts]---------------------`,
      [unit(leader), "↳ Attached to:", "", unit(bodyguard), ""],
    ]),
    ["── INFANTRY ────────────────────", alone(army).map((each) => [unit(each), ""]), `Total: ${army.points} pts`],
  );
}

function warmind(army: WrittenArmy): string {
  const unit = (each: WrittenUnit, start: string, indent: string): Lines => [
    `${start}${each.name}${each.size > 1 ? ` ×${each.size}` : ""} (${each.points} pts)`,
    `${indent}· ${Object.entries(wargearOf(each))
      .map(([name, count]) => (count > 1 ? `${count}× ${name}` : name))
      .join(", ")}`,
    each.enhancement && `${indent}· Enhancement: ${each.enhancement} (+${ENHANCEMENT_COST} pts)`,
  ];
  const rule = "─".repeat(30);
  return text(
    ["Trial", rule, `Faction: ${army.faction.name}`, `Detachment: ${army.detachment}`],
    ["Battle Size: Strike Force (2000 pts)", `Total: ${army.points} / 2000 pts · 3/3 DP`, "", "BATTLELINE"],
    army.units.map(([bodyguard, leader]) => [
      leader ? [unit(leader, "", "   "), unit(bodyguard, "   └ Leads: ", "      ")] : unit(bodyguard, "", "   "),
      "",
    ]),
    [rule, `${army.points} / 2000 pts · 9 units · Strike Force`],
  );
}

type Tree = { readonly [key: string]: string | number | readonly Tree[] };

function roster(army: WrittenArmy): Tree {
  const all = army.units.flat();
  const costs = (value: number): Tree[] => [{ name: "pts", value }];
  const upgrade = (name: string, number: number = 1): Tree => ({ name, number, type: "upgrade" });
  const weapons = ({ count, weapons }: WrittenModel): Tree[] => weapons.map((name) => upgrade(name, count));
  const unit = (each: WrittenUnit, leads?: WrittenUnit): Tree => {
    const { name, size, points, models, token, enhancement } = each;
    const price = costs(points - (enhancement ? ENHANCEMENT_COST : 0));
    // A unit of one kind of model has its cost on the model.
    const isOnModel = size > 1 && models.length === 1;
    const model = (kind: WrittenModel): Tree => ({
      ...upgrade(kind.name, kind.count),
      type: "model",
      selections: weapons(kind),
      costs: isOnModel ? price : [],
    });
    return {
      ...upgrade(name),
      id: `unit-${all.indexOf(each)}`,
      type: size > 1 ? "unit" : "model",
      costs: isOnModel ? [] : price,
      associations: leads ? [{ name: "Leading", to: `unit-${all.indexOf(leads)}` }] : [],
      selections: [
        ...(size > 1 ? models.map(model) : weapons(models[0])),
        ...(token ? [upgrade(token)] : []),
        ...(enhancement ? [{ ...upgrade(enhancement), group: "Enhancements", costs: costs(ENHANCEMENT_COST) }] : []),
      ],
    };
  };
  const selections = [
    { ...upgrade("Detachment"), selections: [upgrade(army.detachment)] },
    ...army.units.flatMap(([bodyguard, leader]) => [unit(bodyguard), ...(leader ? [unit(leader, bodyguard)] : [])]),
  ];
  return {
    name: "Trial",
    gameSystemName: "Warhammer 40,000 11th Edition",
    costs: costs(army.points),
    forces: [{ catalogueName: `Xenos - ${army.faction.name}`, selections }],
  };
}

function element(tag: string, tree: Tree): string {
  const entries = Object.entries(tree);
  const attributes = entries.map(([key, value]) =>
    typeof value === "object" ? "" : ` ${key}="${htmlEscape(`${value}`)}"`,
  );
  const lists = entries.map(([key, value]) =>
    typeof value === "object"
      ? `<${key}>${value.map((item) => element(key.slice(0, -1), item)).join("\n")}</${key}>`
      : "",
  );
  return `<${tag}${attributes.join("")}>${lists.join("")}</${tag}>`;
}

const ros = (army: WrittenArmy): string => `<?xml version="1.0" encoding="UTF-8"?>\n${element("roster", roster(army))}`;
const json = (army: WrittenArmy): string => JSON.stringify({ roster: roster(army) }, null, 1);

/** The formats that people paste. */
export const TEXT_WRITERS: Readonly<Record<string, (army: WrittenArmy) => string>> = {
  "the app": app("English", true),
  "the app, with fewer bullets": app("English", false),
  "the app in French": app("French", true),
  "the app in German": app("German", false),
  WTC: wtc,
  "New Recruit": newRecruit,
  ListForge: listForge,
  WarOrgan: warOrgan,
  Ironbuilt: ironbuilt,
  Warmind: warmind,
};

export const ROSTER_WRITERS: Readonly<Record<string, (army: WrittenArmy) => string | Uint8Array>> = {
  JSON: json,
  ".ros": ros,
  ".rosz": (army) => zipSync({ "Trial.ros": Buffer.from(ros(army)) }),
  "a ListForge link": (army) => `https://example.com/#/listforge/${gzipSync(json(army)).toString("base64")}`,
};
