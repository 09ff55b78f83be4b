import { CORE_RULES } from "../../games/warhammer/effects/core-rules.ts";
import { unitsOf } from "../../games/warhammer/models.ts";
import type { Step } from "../../games/warhammer/play.ts";
import type { List } from "../../games/warhammer/setup.ts";
import { isSameName, isYes, type Mapping, textAt, valueAt } from "../document/data.ts";
import { namesIn } from "../document/names.ts";
import type { WrittenStep } from "../document/steps.ts";
import { data } from "../state.ts";
import { setup } from "../table/board.ts";
import { choicesOf, type FieldSpec } from "./field.tsx";
import { LASCANNONS } from "./weapons.tsx";

/** The names that a step can use. */
export interface Cast
  extends Readonly<Record<List | "objectives" | "enemyTransports" | "ownRules" | "enemyRules", readonly string[]>> {
  /** Whether the two sides can shoot and fight each other. */
  readonly fights: boolean;
}

export function castNow(): Cast {
  const table = setup.value;
  const units = table ? unitsOf(table) : [];
  const rulesOf = (isEnemy: boolean): string[] =>
    units
      .filter(({ list }) => (list === "enemies") === isEnemy)
      .flatMap(({ unit: { models, rules = [] } }) => [...models.flatMap((model) => model.rules ?? []), ...rules])
      .concat(CORE_RULES)
      .flatMap(({ name, use }) => (use ? name : []));
  const isArmed = units.every(({ unit }) => !unit.isObstacle && unit.models.every(({ weapons }) => weapons));
  return {
    transports: namesIn(data.value, "transports"),
    passengers: namesIn(data.value, "passengers"),
    friends: namesIn(data.value, "friends"),
    enemies: namesIn(data.value, "enemies"),
    objectives: table?.objectives.map(({ name }) => name) ?? [],
    enemyTransports: table?.enemies.flatMap(({ name, hold }) => (hold ? name : [])) ?? [],
    ownRules: rulesOf(false),
    enemyRules: rulesOf(true),
    fights: isArmed && !!table?.enemies.length && !/^(9|10)/.test(textAt(data.value, ["rules"]) ?? ""),
  };
}

/** How the play builder shows one kind of step. */
export interface VerbForm {
  readonly verb: Step["verb"];
  readonly title: string;
  /** What a new step starts with. */
  readonly fresh: Mapping;
  readonly main: readonly FieldSpec[];
  readonly more: readonly FieldSpec[];
}

const REROLL: FieldSpec = {
  key: "reroll",
  label: "Re-roll",
  hint: "None",
  choices: [
    { value: "command", label: "Command Re-roll" },
    { value: "free", label: "Free re-roll" },
  ],
};
const BONUS: FieldSpec = { key: "bonus", label: "Bonus", hint: "0" };
const TO: FieldSpec = { key: "to", label: "To x, y", kind: "point" };
const FACING: FieldSpec = { key: "facing", label: "Facing °", kind: "number", hint: "best" };

const REROLLED = [
  { value: "ones", label: "Ones" },
  { value: "failed", label: "All failures" },
];
const FIRE: readonly FieldSpec[] = [
  { key: "cover", label: "In cover", kind: "flag" },
  { key: "halfRange", label: "At half range", kind: "flag" },
  { key: "overwatch", label: "Overwatch", kind: "flag" },
  { key: "hitModifier", label: "To hit ±", hint: "0" },
  { key: "woundModifier", label: "To wound ±", hint: "0" },
  { key: "rerollHits", label: "Re-roll hits", hint: "None", choices: REROLLED },
  { key: "rerollWounds", label: "Re-roll wounds", hint: "None", choices: REROLLED },
];

function pick(key: string, label: string, hint: string, names: readonly string[]): FieldSpec {
  return { key, label, hint, choices: choicesOf(names) };
}

function form(
  verb: Step["verb"],
  title: string,
  main: FieldSpec[] = [],
  more: readonly FieldSpec[] = [],
  fresh: Mapping = {},
): VerbForm {
  return { verb, title, main, more, fresh };
}

/** The steps that can be taken in your turn or, if `isEnemy`, in theirs. */
export function verbForms(cast: Cast, isEnemy: boolean): VerbForm[] {
  const { transports, passengers, friends, enemies, objectives } = cast;
  const yours = [...transports, ...passengers, ...friends];
  const [own, other] = isEnemy ? [enemies, yours] : [yours, enemies];
  const [hulls, riders] = isEnemy ? [cast.enemyTransports, enemies] : [transports, passengers];
  const landmarks = [...other, ...objectives, ...own];
  const mover = pick("unit", "Who", isEnemy ? "Every enemy" : "Passengers", own);
  const rider = riders.length > 1 ? [pick("unit", "Who", "Every unit", riders)] : [];
  const vehicleOf = (names: readonly string[]): FieldSpec[] =>
    names.length > 1 ? [pick("transport", "Transport", "—", names)] : [];
  const toward = pick("toward", "Toward", "—", landmarks);
  const limit: FieldSpec = { key: "distance", label: "At most ″", kind: "number", hint: "full" };
  const moving = [pick("awayFrom", "Away from", "—", landmarks), limit, FACING, TO];
  const desperate: FieldSpec = {
    key: "mode",
    label: "How",
    hint: "Safest way",
    choices: [{ value: "desperate", label: "Desperate Escape" }],
  };
  const rules = isEnemy ? [...cast.ownRules, ...cast.enemyRules] : cast.ownRules;
  const ahead = { toward: other[0] };
  const forms = [
    form(
      "disembark",
      "Disembark",
      [...rider, ...vehicleOf(hulls)],
      [toward, { key: "acceptLosses", label: "Accept losses (9e)", kind: "flag" }],
    ),
    form("move", "Move", [mover, toward], moving, ahead),
    form("advance", "Advance", [mover, toward], [REROLL, BONUS, ...moving], ahead),
    form("fallBack", "Fall back", [mover, desperate], [toward, ...moving]),
    form("stay", "Remain stationary", [mover]),
    form("embark", "Embark", [...rider, ...vehicleOf(hulls)]),
    form("ingress", "Arrive from reserves", [...vehicleOf(hulls), toward], [TO, FACING], ahead),
    form("shoot", "Shoot", [{ ...mover, hint: "Everyone" }, pick("target", "Target", "The best", other)]),
    form(
      "shoot",
      isEnemy ? "You fire Overwatch" : "They fire Overwatch",
      [pick("unit", "Who", "—", other), pick("target", "Target", "The best", own)],
      [],
      {
        unit: isEnemy ? passengers[0] : enemies[0],
        overwatch: true,
      },
    ),
    form("charge", "Charge", [pick("target", "Target", "—", other), REROLL], [mover, BONUS], { target: other[0] }),
    form("fight", "Fight"),
    form(
      "use",
      "Use a rule",
      [{ ...pick("rule", "Stratagem or ability", "—", rules), wide: true }],
      [
        pick("unit", "Who", "The first that may", isEnemy ? [...yours, ...enemies] : yours),
        pick("target", "It picks", "The best", [...enemies, ...yours]),
      ],
      { rule: rules[0] },
    ),
    // biome-ignore lint/suspicious/noThenProperty: it is the scenario's own key.
    form("if", "If", [], [], { if: transports.length > 0 ? "transportDestroyed" : "engaged", then: [] }),
    form("bestTurn", "Play the rest of the turn"),
    form("enemyTurn", "The enemy's turn"),
    form("nextTurn", "On to your next turn"),
    form("attack", "Take fire", [pick("target", "Target", "—", yours)], FIRE, {
      target: yours[0],
      weapons: [LASCANNONS],
    }),
    form("destroyed", "Transport destroyed", vehicleOf(transports), [
      { key: "chance", label: "Chance 0–1", kind: "number", hint: "1" },
    ]),
    form("place", "The enemy closes in", [pick("unit", "Who", "—", enemies), ...vehicleOf(transports)], [], {
      unit: enemies[0],
      ring: { gap: 2.5 },
    }),
  ];
  return forms.filter(({ verb }) => !isEnemy || (verb !== "enemyTurn" && verb !== "nextTurn"));
}

export function formOf(forms: readonly VerbForm[], { verb, options }: WrittenStep): VerbForm | undefined {
  const isOverwatch = isSameName(verb, "shoot") && isYes(valueAt(options, ["overwatch"]));
  return forms.find((each) => isSameName(each.verb, verb) && isOverwatch === (each.fresh.overwatch === true));
}
