import { armedWith, DECK, modifiersFor } from "../attacks/modified.ts";
import { whyItCannotFire } from "../attacks/shooting.ts";
import { banOn, may } from "../effects/in-force.ts";
import { modifiersOf } from "../effects/modifiers.ts";
import { chooseShots, type Onslaught, onFiringDeck, sees, stanceFor } from "../policy/shooting.ts";
import { isEngaged, isWithinOf } from "../space/distances.ts";
import type { Battle } from "../state/battle.ts";
import { SEEN_FOR, type Unit } from "../state/unit.ts";
import { makeAttacks } from "./attack.ts";
import { payFor, type Stratagem, whyItCannotUse } from "./stratagems.ts";
import type { Forbidden, Trial } from "./trial.ts";

const FIRE_OVERWATCH: Stratagem = { name: "Fire Overwatch", cost: 1 };
const OVERWATCH_RANGE = 24;

/** 10.02: why a unit cannot be picked to shoot. */
function whyItCannotShoot(battle: Battle, unit: Unit): Forbidden {
  const { absence, turn } = unit;
  if (absence) return absence;
  if (battle.isPast("Shooting")) return "the Shooting phase is over";
  if (turn.shot) return "it has already shot this turn";
  return whyItHoldsFire(battle, unit);
}

function whyItHoldsFire(battle: Battle, unit: Unit): Forbidden {
  const hasFled = unit.turn.move === "fallBack" && !may(battle, unit, "shootAfterFallBack");
  return hasFled ? "it Fell Back this turn" : banOn(battle, unit, "shoot");
}

function whyItIsNoTarget({ isOnTable, size, isAboard }: Unit): Forbidden {
  if (isOnTable) return undefined;
  if (size === 0) return "the target has been destroyed";
  return isAboard ? "the target is aboard its transport" : "the target is in reserves";
}

/** What a unit would fire in its Shooting phase, at the target or with none at the best; or why it cannot. */
export function declareShots(battle: Battle, unit: Unit, target: Unit | undefined): Onslaught | string {
  const forbidden = whyItCannotShoot(battle, unit) ?? (target && whyItIsNoTarget(target));
  if (forbidden) return forbidden;
  const enemies = target ? [target] : battle.enemiesOf(unit).filter(({ isInPlay }) => isInPlay);
  return enemies.length > 0 ? chooseShots(battle, unit, enemies, false) : "there is nothing to shoot at";
}

/** Shooting gives a unit away, and a Firing Deck uses up the shooting of those aboard. */
export function shoot(trial: Trial, shots: Onslaught): void {
  const { attacker } = shots;
  for (const unit of [...onFiringDeck(trial.battle, attacker), attacker]) unit.turn.shot = true;
  attacker.seenFor = SEEN_FOR;
  makeAttacks(trial, shots, "shoots");
}

/** 15.08: as the other player's Movement phase ends, an unengaged unit fires at a visible unit within 24". */
export function declareOverwatch(battle: Battle, unit: Unit, target: Unit): Onslaught | string {
  const forbidden =
    unit.absence ??
    whyItIsNoTarget(target) ??
    banOn(battle, target, "beOverwatched") ??
    whyItCannotUse(battle, FIRE_OVERWATCH, "Movement", unit);
  if (forbidden) return forbidden;
  if (battle.isPast("Movement")) return "the Movement phase is over";
  if (isEngaged(battle, unit)) return "it is engaged";
  if (unit.has("titanic")) return "it is TITANIC";
  if (!isWithinOf(unit.layout, target.layout, OVERWATCH_RANGE))
    return `the target is more than ${OVERWATCH_RANGE}" away`;
  return sees(battle, unit, target) ? chooseShots(battle, unit, [target], true) : "it cannot see the target";
}

export function fireOverwatch(trial: Trial, shots: Onslaught): void {
  payFor(trial, FIRE_OVERWATCH, "Movement", shots.attacker);
  shots.attacker.seenFor = SEEN_FOR;
  makeAttacks(trial, shots, "shoots");
}

/** Whether a unit's move and position let it fire some ranged weapon, itself or through a Firing Deck. */
export function canShoot(battle: Battle, unit: Unit, engaged: boolean): boolean {
  const firer = unit.isAboard ? battle.units[unit.transport] : unit;
  if (!firer.isOnTable || whyItHoldsFire(battle, firer) || (unit.isAboard && !firer.roster.hold?.firingDeck))
    return false;
  const stance = stanceFor(battle, firer, false, unit.isAboard ? undefined : engaged);
  const modifiers = modifiersOf(battle, firer, undefined);
  return unit.kinds.some((model) => {
    const { weapons } = model.profile;
    if (!weapons) return !unit.isAboard && !stance.engaged && !stance.advanced;
    const bearer = unit.isAboard ? firer.roster.models[0] : model;
    return weapons.some(({ profiles }) =>
      profiles.some(
        (weapon) =>
          weapon.range !== "melee" &&
          !(unit.isAboard && weapon.abilities.oneShot) &&
          !whyItCannotFire(
            stance,
            bearer,
            armedWith(modifiersFor(modifiers, unit.isAboard ? DECK : model.kind, weapon), weapon),
          ),
      ),
    );
  });
}
