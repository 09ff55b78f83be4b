import { refuse, within } from "../../../scenario/refusal.ts";
import type { Sources } from "../../../scenario/scenario.ts";
import type { WrittenSetup } from "../reading/setup-keys.ts";
import type { WrittenStep } from "../reading/verbs.ts";
import { layoutFields } from "./expand/battlefield.ts";
import { expandEach, factionOf, without } from "./expand/fields.ts";
import { Ledger } from "./expand/ledger.ts";
import { attackWeapon, type Owners } from "./expand/named-weapons.ts";
import { checkUse } from "./expand/rules.ts";
import { armyOf, enemySheetOf, expandOthers, expandOurs } from "./expand/sides.ts";
import type { Faction } from "./factions.ts";
import { readUpdates } from "./own-updates.ts";
import { type Detachment, findDetachment, rulesOfDetachment } from "./rules/detachments.ts";
import { ownUpdates, withUpdates } from "./updates/own.ts";
import { citation } from "./updates/updates.ts";

/** One play, once each of its values has been read. */
export interface WrittenPlay {
  readonly rules: string;
  readonly setup: WrittenSetup;
  readonly steps: readonly WrittenStep[];
}

function verbsOf(steps: readonly WrittenStep[]): string[] {
  return steps.flatMap((step) => [
    step.verb,
    ...verbsOf(step.verb === "if" ? [...step.ifSo, ...step.otherwise] : "steps" in step ? step.steps : []),
  ]);
}

/** The armies of your side and of the enemy's. */
function armiesOf(setup: WrittenSetup): { ours?: Faction; theirs?: Faction } {
  const { transport, transports = [], passengers = [], enemies = [] } = setup;
  const ours = factionOf(setup) ?? armyOf([...(transport ? [transport] : transports), ...passengers]);
  return { ours, theirs: armyOf(enemies) };
}

function detachmentsOf(names: readonly string[] = [], army: Faction | undefined, ledger: Ledger): Detachment[] {
  const detachments = names.map((name, i) => within(["detachment", i], () => findDetachment(name, army)));
  for (const detachment of detachments) {
    if (detachment.caveat) ledger.note(`${detachment.name}: ${detachment.caveat}.`);
    for (const rule of rulesOfDetachment(detachment))
      if (rule.kind !== "enhancement") ledger.rule(detachment.name, rule);
  }
  return [...new Set(detachments)];
}

function expandSetup(setup: WrittenSetup, verbs: readonly string[], ledger: Ledger): WrittenSetup {
  const { ours, theirs } = armiesOf(setup);
  const stray = (setup.friends ?? []).findIndex(({ detachment }) => detachment);
  if (stray >= 0) refuse(["friends", stray, "detachment"], "Your own detachment goes at the top level.");
  const detachments = detachmentsOf(setup.detachment, ours, ledger);
  const theirDetachments = (setup.enemies ?? []).flatMap((unit, i) =>
    within(["enemies", i], () => detachmentsOf(unit.detachment, factionOf(unit) ?? theirs, ledger)),
  );
  // A chapter's detachment says which chapter it is.
  const armyIn = ([first]: readonly Detachment[], army: Faction | undefined): Faction | undefined =>
    first && army?.id === army?.root ? first.faction : army;
  const { transport, transports, passengers, friends, enemies } = setup;
  const weFire = verbs.some((verb) => verb === "shoot" || verb === "bestTurn");
  const theyFire = verbs.includes("enemyTurn");
  const units = { transport, transports, passengers, friends };
  return {
    ...without(setup, ["faction", "layout", "detachment", "updates"]),
    ...ledger.once([ours?.id, setup.detachment, weFire, units], (own) =>
      expandOurs(units, { army: armyIn(detachments, ours), detachments, firing: weFire, ledger: own }),
    ),
    enemies:
      enemies &&
      ledger.once([ours?.id, theyFire, enemies], (own) => {
        const side = {
          army: armyIn(theirDetachments, theirs),
          detachments: [...new Set(theirDetachments)],
          firing: theyFire,
          ledger: own,
        };
        return expandOthers("enemies", enemies, (unit) => enemySheetOf(unit, [theirs, ours], own), side);
      }),
    ...layoutFields(setup, ledger),
  };
}

function expandSteps(
  steps: readonly WrittenStep[],
  owners: Owners,
  ledger: Ledger,
  check: (rule: string) => void,
): WrittenStep[] {
  const inside = (key: string, inner: readonly WrittenStep[]): WrittenStep[] =>
    within([key], () => expandSteps(inner, owners, ledger, check));
  const whose = [owners.faction?.id, ...owners.sheets.map(({ id, faction }) => [id, faction.id])];
  return expandEach(
    steps,
    (index) => [index],
    (step): WrittenStep => {
      if (step.verb === "if")
        return { ...step, ifSo: inside("then", step.ifSo), otherwise: inside("else", step.otherwise) };
      if ("steps" in step) return { ...step, steps: inside(step.verb, step.steps) };
      if (step.verb === "use") within(["use"], () => check(step.rule ?? ""));
      if (step.verb !== "attack") return step;
      const weapons = expandEach(
        step.weapons,
        (index) => ["attack", "weapons", index],
        (weapon) => ledger.once([weapon, whose], (own) => attackWeapon(weapon, owners, own)),
      );
      return { ...step, weapons };
    },
  );
}

const expanded = new WeakMap<WrittenSetup, Map<string, { setup: WrittenSetup; ledger: Ledger }>>();

/** Plays that share a set-up must go on sharing it. */
function sharedSetup(written: WrittenSetup, verbs: readonly string[]): { setup: WrittenSetup; ledger: Ledger } {
  const key = ["shoot", "bestTurn", "enemyTurn"].filter((verb) => verbs.includes(verb)).join();
  const known = expanded.get(written) ?? new Map();
  expanded.set(written, known);
  const ledger = new Ledger();
  if (!known.has(key)) known.set(key, { setup: expandSetup(written, verbs, ledger), ledger });
  return known.get(key);
}

function expandPlay(play: WrittenPlay): WrittenPlay & { sources: Sources } {
  const shared = sharedSetup(play.setup, verbsOf(play.steps));
  const ledger = new Ledger();
  ledger.include(shared.ledger);
  const { ours, theirs } = armiesOf(play.setup);
  const lookedUp = (play.setup.enemies ?? []).filter(({ datasheet }) => datasheet !== undefined);
  const owners = { sheets: lookedUp.map((unit) => enemySheetOf(unit, [theirs, ours])), faction: ours };
  const steps = within(["steps"], () =>
    expandSteps(play.steps, owners, ledger, (rule) => checkUse(rule, shared.setup, [ours, theirs], ledger)),
  );
  for (const file of ownUpdates()) ledger.note(`The data is corrected by ${citation(file)}.`);
  if (/^(9|10)e/.test(play.rules)) {
    ledger.note(`The datasheets' numbers are the 11th edition's, even where the rules are ${play.rules}.`);
  }
  return { rules: play.rules, setup: shared.setup, steps, sources: ledger.sources() };
}

/** Turns a play that names datasheets, rules or a layout into the hand-written form. Throws a `Refusal`. */
export function expandDatasheets(play: WrittenPlay): WrittenPlay & { sources: Sources } {
  const { updates } = play.setup;
  if (updates === undefined) return expandPlay(play);
  return withUpdates(
    within(["updates"], () => readUpdates(updates)),
    () => expandPlay(play),
  );
}
