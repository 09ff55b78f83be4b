import { chargeBonusOf } from "../effects/movement.ts";
import { planCharge } from "../policy/charges.ts";
import { NO_WAY_THROUGH, whyItCannotCharge, whyItIsNoTarget } from "../rules/charge.ts";
import { gapOf } from "../space/distances.ts";
import type { Battle } from "../state/battle.ts";
import { ask } from "../state/parts.ts";
import type { Unit } from "../state/unit.ts";

/** The lowest roll that any unit needed, or why none could charge. */
export type Outlook = Battle["chargeOutlook"];

/** A roll beats a reason, a lower roll a higher, and any reason that of a unit which is no longer there. */
export function betterOutlook(known: Outlook, unit: Unit, outlook: number | string): Outlook {
  if (typeof known === "number") return typeof outlook === "number" ? Math.min(known, outlook) : known;
  return known === undefined || typeof outlook === "number" || unit.isOnTable ? outlook : known;
}

function nearestTarget(battle: Battle, unit: Unit): Unit | undefined {
  const targets = battle.enemiesOf(unit).filter((enemy) => !whyItIsNoTarget(unit, enemy));
  return targets.sort((a, b) => gapOf(a.layout, unit.layout) - gapOf(b.layout, unit.layout))[0];
}

/** Whether a unit could have declared the play's last charge; or, before any, could declare one now. */
export function isChargeAvailable(battle: Battle, unit: Unit): boolean {
  if (battle.chargeOutlook !== undefined) return unit.chargeAvailable;
  return ask(couldCharge, battle, unit);
}

function couldCharge(battle: Battle, unit: Unit): boolean {
  if (whyItCannotCharge(battle, unit)) return false;
  return battle.enemiesOf(unit).length === 0 || nearestTarget(battle, unit) !== undefined;
}

/** The outlook at the play's last charge; or, if there was none, for the shortest that could be declared now. */
export function outlookOf(battle: Battle, passengers: readonly Unit[]): Outlook {
  if (battle.chargeOutlook !== undefined || passengers.length === 0) return battle.chargeOutlook;
  if (battle.enemiesOf(passengers[0]).length === 0) return undefined;
  let outlook: Outlook;
  let nearest: { unit: Unit; target: Unit; gap: number } | undefined;
  for (const unit of passengers) {
    const forbidden = whyItCannotCharge(battle, unit);
    const target = forbidden ? undefined : nearestTarget(battle, unit);
    const gap = target ? gapOf(target.layout, unit.layout) : Infinity;
    if (!target) outlook = betterOutlook(outlook, unit, forbidden ?? 'no enemy is within 12"');
    else if (gap < (nearest?.gap ?? Infinity)) nearest = { unit, target, gap };
  }
  if (!nearest) return outlook;
  const { unit, target } = nearest;
  return planCharge(battle, unit, [target], chargeBonusOf(battle, unit, target))?.needed ?? NO_WAY_THROUGH;
}
