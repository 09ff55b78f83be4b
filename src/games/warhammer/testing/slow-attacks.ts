/** The 11th edition's attack sequence, one face of one die at a time. It shares nothing with the engine. */
import { certain, d6, follow, mapped, repeated, unitOf, wound, woundsOf } from "./odds.ts";

/** "Sustained Hits 2" gives 2, "Torrent" 1, and an ability that the weapon lacks 0. */
function amountOf({ abilities }, name) {
  const found = abilities.find((ability) => ability.startsWith(name));
  return found ? Number(/\d/.exec(found)?.[0] ?? 1) : 0;
}

function toWound(strength, toughness) {
  if (strength === toughness) return 4;
  if (strength > toughness) return strength >= 2 * toughness ? 2 : 3;
  return 2 * strength <= toughness ? 6 : 5;
}

/** The pool so far: how many saves showed each face, with Devastating Wounds counted as a 0. */
const EMPTY = "0,0,0,0,0,0,0";
const adding = (pool, face) => certain(unitOf(woundsOf(pool).map((count, i) => count + Number(i === face))));

function poolOf(weapon, { models, toughness }, { cover, halfRange, longRange, steady, charged, rollsLethals }) {
  const has = (name) => amountOf(weapon, name);
  const skill = Math.min(6, weapon.skill + Number(!!cover && !has("Ignores Cover") && !has("Psychic")));
  const saving = (pool) => d6((face) => adding(pool, face));
  const wounding = (pool, mayReroll = has("Twin-linked")) =>
    d6((face) => {
      const isCritical = face >= (has("Anti-") || 6);
      if (isCritical && has("Devastating")) return adding(pool, 0);
      if (isCritical || (face > 1 && face + (charged ? has("Lance") : 0) >= toWound(weapon.strength, toughness)))
        return saving(pool);
      return mayReroll ? wounding(pool, false) : certain(pool);
    });
  const hitting = (pool) =>
    d6((face) => {
      if (face < (longRange && has("Conversion") ? 4 : 6))
        return face > 1 && face + (steady ? has("Heavy") : 0) >= skill ? wounding(pool) : certain(pool);
      return repeated(has("Sustained"), has("Lethal") && !rollsLethals ? saving(pool) : wounding(pool), wounding);
    });
  const crowd = (has("Blast") + has("Cleave")) * Math.floor(models.length / 5);
  const attacks = weapon.attacks + crowd + (halfRange ? has("Rapid Fire") : 0);
  return repeated(attacks, certain(EMPTY), has("Torrent") ? wounding : hitting);
}

/**
 * The chance of each way that a unit is left, as the wounds on each model. `models` are in the defender's order, with
 * the character last. The attacker may choose `picksOut` for Precision, and `rollsLethals` to pass up Lethal Hits.
 */
export function afterAttacks(weapon, target, how) {
  const { models } = target;
  const order = how.picksOut ? [models.length - 1, ...models.keys()] : [...models.keys()];
  const damage = weapon.damage + (how.halfRange ? amountOf(weapon, "Melta") : 0);
  const taking = (face) => (unit) => {
    const model = order.find((i) => woundsOf(unit)[i] > 0);
    if (model === undefined) return certain(unit);
    const { save, invulnerable = 7, feelNoPain = 7 } = models[model];
    if (face > 1 && (face - weapon.ap >= save || face >= invulnerable)) return certain(unit);
    return repeated(damage, certain(unit), (now) => wound(now, () => feelNoPain, model));
  };
  const start = certain(unitOf(models.map(({ wounds }) => wounds)));
  return follow(poolOf(weapon, target, how), (pool) =>
    [1, 2, 3, 4, 5, 6, 0].reduce((odds, face) => repeated(woundsOf(pool)[face], odds, taking(face)), start),
  );
}

export const woundsTaken = (odds, { models }) =>
  mapped(odds, (unit) => woundsOf(unit).reduce((sum, left, i) => sum + models[i].wounds - left, 0));
