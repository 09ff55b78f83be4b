import type { Step } from "../../games/warhammer/play.ts";
import type { Setup } from "../../games/warhammer/setup.ts";
import type { Mapping } from "../document/data.ts";
import { choicesOf, type FieldSpec } from "./field.tsx";

/** The names that a step can use. */
type Cast = Readonly<Record<"transports" | "passengers" | "enemies" | "objectives", readonly string[]>>;

export function castOf(setup: Setup | undefined): Cast {
  const names = (list: keyof Cast): string[] => setup?.[list].map(({ name }) => name) ?? [];
  return {
    transports: names("transports"),
    passengers: names("passengers"),
    enemies: names("enemies"),
    objectives: names("objectives"),
  };
}

/** How the play builder shows one verb. */
export interface VerbForm {
  readonly title: string;
  /** What a new step starts with. */
  readonly fresh: Mapping;
  readonly main: readonly FieldSpec[];
  readonly more: readonly FieldSpec[];
}

export const LASCANNONS: Mapping = {
  name: "Lascannon",
  count: 4,
  attacks: 1,
  skill: "3+",
  strength: 12,
  ap: -3,
  damage: "D6+1",
};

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
const FACING: FieldSpec = { key: "facing", label: "Facing °", kind: "number", hint: "same" };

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

/** Steps that hold steps are written in the YAML view. */
type Buildable = Exclude<Step["verb"], "if" | "enemyTurn">;

export function verbForms({ transports, passengers, enemies, objectives }: Cast): Record<Buildable, VerbForm> {
  const pick = (key: string, label: string, hint: string, names: readonly string[]): FieldSpec => ({
    key,
    label,
    hint,
    choices: choicesOf(names),
  });
  const landmarks = [...enemies, ...objectives, ...transports];
  const mover = pick("unit", "Who", "Passengers", [...transports, ...passengers]);
  const riders = passengers.length > 1 ? [pick("unit", "Who", "Every unit", passengers)] : [];
  const vehicle = transports.length > 1 ? [pick("transport", "Transport", "—", transports)] : [];
  const toward = pick("toward", "Toward", "—", landmarks);
  const limit: FieldSpec = { key: "distance", label: "At most ″", kind: "number", hint: "full" };
  const moving = [pick("awayFrom", "Away from", "—", landmarks), limit, FACING, TO];
  const desperate = [{ value: "desperate", label: "Desperate Escape" }];
  const form = (title: string, main: FieldSpec[], more: readonly FieldSpec[] = [], fresh: Mapping = {}): VerbForm => ({
    title,
    main,
    more,
    fresh,
  });
  return {
    disembark: form(
      "Disembark",
      [...riders, ...vehicle],
      [toward, { key: "acceptLosses", label: "Accept losses (9e)", kind: "flag" }],
    ),
    move: form("Move", [mover, toward], moving, { toward: enemies[0] }),
    advance: form("Advance", [mover, toward], [REROLL, BONUS, ...moving], { toward: enemies[0] }),
    fallBack: form(
      "Fall back",
      [mover, { key: "mode", label: "How", hint: "Safest way", choices: desperate }],
      [toward, ...moving],
    ),
    stay: form("Remain stationary", [mover]),
    shoot: form("Shoot", [pick("target", "Target", "The best", enemies)], [{ ...mover, hint: "Everyone" }]),
    charge: form("Charge", [pick("target", "Target", "—", enemies), REROLL], [mover, BONUS], { target: enemies[0] }),
    fight: form("Fight", []),
    bestTurn: form("Play the rest of the turn", []),
    embark: form("Embark", [...riders, ...vehicle]),
    ingress: form("Arrive from reserves", [...vehicle, toward], [TO, FACING], { toward: enemies[0] }),
    attack: form("The enemy shoots", [pick("target", "Target", "—", [...transports, ...passengers])], FIRE, {
      target: transports[0] ?? passengers[0],
      weapons: [LASCANNONS],
    }),
    destroyed: form("Transport destroyed", vehicle, [
      { key: "chance", label: "Chance 0–1", kind: "number", hint: "1" },
    ]),
    place: form("The enemy closes in", [pick("unit", "Who", "—", enemies), ...vehicle], [], {
      unit: enemies[0],
      ring: { gap: 2.5, count: 10 },
    }),
    use: form("Use a Stratagem or an ability", [{ key: "rule", label: "Rule", kind: "text" }], [mover], {
      rule: "Command Re-roll",
    }),
    nextTurn: form("On to your next turn", []),
  };
}

/** Plays to start from. One that needs what the scenario lacks has no steps. */
export function presets({ transports: [transport], enemies: [enemy] }: Cast): { name: string; steps?: unknown[] }[] {
  const charge = enemy === undefined ? [] : [{ move: { toward: enemy } }, { charge: enemy }];
  const drive = [{ move: { unit: transport, toward: enemy } }, { disembark: { toward: enemy } }, { charge: enemy }];
  const shot = [{ attack: { target: transport, weapons: [LASCANNONS] } }];
  const hasRide = transport !== undefined;
  const hasBoth = hasRide && enemy !== undefined;
  return [
    { name: "Get out and charge", steps: hasBoth ? ["disembark", ...charge] : undefined },
    { name: "Drive and get out", steps: hasBoth ? drive : undefined },
    { name: "Stay in and be shot", steps: hasRide ? shot : undefined },
    { name: "Wrecked", steps: hasRide ? ["destroyed", "nextTurn", ...charge] : undefined },
  ];
}
