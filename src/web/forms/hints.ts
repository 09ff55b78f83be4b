import { formatExpression } from "../../core/dice/expression.ts";
import { type Footprint, MILLIMETRES_PER_INCH } from "../../core/geometry/footprint.ts";
import type { Profile, UnitSetup } from "../../games/warhammer/setup.ts";

/** What each empty field comes to, from a datasheet or by default. */
type Hints = Record<string, unknown>;

export function sizeText(footprint: Footprint): string {
  const mm = (inches: number): number => Number((inches * MILLIMETRES_PER_INCH).toFixed(1));
  if (footprint.kind === "outline") return "outline";
  return footprint.kind === "round"
    ? `${mm(footprint.diameter)}mm`
    : `${mm(footprint.length)}x${mm(footprint.width)}mm`;
}

function rollText(need: number | undefined): string | undefined {
  return need === undefined ? undefined : `${need}+`;
}

export function profileHints(profile: Profile | undefined): Hints {
  if (!profile) return {};
  const { move, toughness, wounds, oc, footprint } = profile;
  const rolls = (["save", "invulnerable", "feelNoPain", "leadership"] as const).map((key) => [
    key,
    rollText(profile[key]) ?? "none",
  ]);
  return {
    move,
    toughness,
    wounds,
    oc,
    base: sizeText(footprint),
    hull: sizeText(footprint),
    ...Object.fromEntries(rolls),
  };
}

export function transportHints(transport: UnitSetup | undefined): Hints {
  if (!transport?.hold) return {};
  const { deepStrike, arrivesFrom } = transport;
  const { capacity, assaultDisembark, shockDisembark } = transport.hold;
  const [profile] = transport.models;
  const abilities = Object.entries({ assaultDisembark, shockDisembark, deepStrike }).filter(([, has]) => has);
  return {
    ...profileHints(profile),
    ...Object.fromEntries(abilities),
    points: profile.points,
    capacity: capacity.map(({ models, units }) => models ?? `${units} unit`).join(" + "),
    deadlyDemise: profile.deadlyDemise ? formatExpression(profile.deadlyDemise) : "none",
    arrivesFrom,
    firingDeck: transport.hold.firingDeck,
  };
}
