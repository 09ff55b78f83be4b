import type { PlayResult } from "../../core/statistics/result.ts";
import type { Step } from "../../games/warhammer/play.ts";
import { disembark } from "../../games/warhammer/rules/disembark.ts";
import { beginTurn } from "../../games/warhammer/rules/turns.ts";
import { destroy } from "../../games/warhammer/rules/wreck.ts";
import { Cast } from "../../games/warhammer/script/cast.ts";
import type { Setup } from "../../games/warhammer/setup.ts";
import { isEngaged } from "../../games/warhammer/space/distances.ts";
import type { Battle } from "../../games/warhammer/state/battle.ts";
import { offTheTable } from "../../games/warhammer/state/layout.ts";
import { ENEMY } from "../../games/warhammer/state/roster.ts";
import { CAUSES, type Unit } from "../../games/warhammer/state/unit.ts";
import { supposing } from "../../games/warhammer/tactics/orders.ts";
import { chanceOfRolling } from "../../games/warhammer/tactics/payoff.ts";
import { refuse } from "../../scenario/refusal.ts";
import { between, type Painter } from "./painter.ts";
import { breathe, checkStep, passengersOf, playOf, resultsOf, type Subject } from "./position.ts";
import { type Plight, WAYS_OUT, type WayOut, type WrapMap, type Wrapper } from "./result.ts";
import { WrapSearch, zoneOf } from "./wrap-search.ts";

const TRIALS = 10_000;
/** Besides the worst wrap, the worst on this roll is given: the highest that is likelier than not. */
const LIKELY_ROLL = 7;
/** In place of a roll, for a wrap by Normal moves alone. The search takes it as the roll below 2. */
const NO_CHARGE = 1;
/** Harmless wraps are ranked by the tenths of the passengers' ground that they take. */
const TENTHS = 10;
/** The share of the work that the search is. */
const SEARCHED = 0.5;

/** The table with the enemy round the transport. */
interface Found {
  readonly roll: number;
  readonly battle: Battle;
  readonly wayOut: WayOut;
  readonly harm: number;
}

function wayOutOf(battle: Battle, { id }: Unit): WayOut {
  const trial = supposing(battle);
  const transport = trial.battle.units[id];
  const passengers = trial.battle.passengersOf(transport);
  disembark(trial, transport, passengers, false);
  if (passengers.some(({ isAboard }) => isAboard)) return "none";
  return passengers.some(({ mode }) => mode === "combat") ? "combat" : "free";
}

/** After the likeliest wreck: deaths for lack of room matter most, then the way out, then being left engaged. */
function harmOf(battle: Battle, { id }: Unit, wayOut: WayOut): number {
  const trial = supposing(battle);
  const { units } = trial.battle;
  const passengers = trial.battle.passengersOf(units[id]);
  destroy(trial, units[id], 1);
  const engaged = passengers.some((unit) => isEngaged(trial.battle, unit));
  return 10 * trial.battle.losses[CAUSES.indexOf("noRoom")] + 2 * WAYS_OUT.indexOf(wayOut) + Number(engaged);
}

function tidy(inches: number): number {
  return Math.round(inches * 1e4) / 1e4;
}

function movesOf(before: Unit, { layout }: Unit): Wrapper["models"] {
  return layout.present.map((model) => {
    const [from, { x, y, facing }] = [before.layout.spots[model], layout.spotOf(model)];
    return { ...(from && { from: [tidy(from.x), tidy(from.y)] }), to: { x: tidy(x), y: tidy(y), facing } };
  });
}

/** The enemy's units, with those of a wrap where it leaves them. */
export function enemiesIn({ enemies }: Setup, wrappers: readonly Wrapper[]): Setup["enemies"] {
  return enemies.map((unit, index) => {
    const wrapper = wrappers.find(({ enemy }) => enemy === index);
    return wrapper ? { ...unit, start: { at: wrapper.models.map(({ to }) => to) } } : unit;
  });
}

function plightIn({ metrics, lossesByCause }: PlayResult, wayOut: WayOut): Plight {
  const bounds = (id: string): Plight["engaged"] => {
    const { mean, low, high } = metrics[id];
    return { mean, low, high };
  };
  return {
    pointsLost: bounds("pointsLost"),
    modelsLost: bounds("modelsLost"),
    noRoom: lossesByCause?.noRoom ?? 0,
    engaged: bounds("engaged"),
    wayOut,
  };
}

/** The worst that the enemy can do, in their next turn, to shut the passengers in. */
export function wrapPainter(subject: Subject): Painter<WrapMap> {
  const { rules, setup } = subject;
  const wreck: Step = { verb: "destroyed", transport: subject.transport, chance: 1 };
  const cast = new Cast({ rules, setup, steps: [] });
  passengersOf(subject);
  if (!cast.start.units.some(WrapSearch.canMove))
    refuse([], 'No enemy can move. Give one a "datasheet", or "toughness" and "move".');
  checkStep(subject, wreck);

  return async (brush) => {
    const trial = supposing(cast.start);
    beginTurn(trial, ENEMY);
    const start = trial.battle;
    const transport = start.units[cast.idOf(subject.transport)];
    const search = new WrapSearch(start, transport);
    const alone = start.copy();
    for (const unit of alone.enemiesOf(transport)) unit.layout = offTheTable(unit.roster);
    const freely = wayOutOf(alone, transport);
    const unharmed = harmOf(alone, transport, freely);

    const known = new Map<number, Found>();
    const wrapOn = async (roll: number): Promise<Found> => {
      await breathe(brush.signal);
      if (known.has(roll)) return known.get(roll) as Found;
      const battle = search.wrapOn(roll === NO_CHARGE ? undefined : roll);
      const wayOut = wayOutOf(battle, transport);
      const added = harmOf(battle, transport, wayOut) - unharmed;
      const harm = added > 0 ? added : Math.ceil(search.shareTaken(battle) * TENTHS - 1e-9) / (TENTHS + 1);
      known.set(roll, { roll, battle, wayOut, harm });
      brush.onProgress((SEARCHED * known.size) / 12);
      return wrapOn(roll);
    };
    /** The worst that has been found on a roll or less, on the least roll that gives it. */
    const worstUpTo = (most: number): Found =>
      [...known.values()].filter(({ roll }) => roll <= most).sort((a, b) => b.harm - a.harm || a.roll - b.roll)[0];
    const leastRollFor = async (most: number): Promise<void> => {
      for (;;) {
        const { roll } = worstUpTo(most);
        const below = Math.max(0, ...[...known.keys()].filter((each) => each < roll));
        if (roll - below === 1) return;
        await wrapOn(Math.floor((roll + below) / 2));
      }
    };
    for (const roll of [NO_CHARGE, LIKELY_ROLL, 12]) await wrapOn(roll);
    for (const most of [LIKELY_ROLL, 12]) await leastRollFor(most);
    const all = [...new Set([12, LIKELY_ROLL, NO_CHARGE].map(worstUpTo))];
    const found = all.filter(({ harm }) => harm > 0);

    const wrappersIn = ({ battle }: Found): Wrapper[] =>
      cast.listed("enemies").flatMap((id, enemy) => {
        const [before, unit] = [start.units[id], battle.units[id]];
        if (unit.layout === before.layout) return [];
        return [{ name: unit.name, enemy, charges: unit.turn.charged, models: movesOf(before, unit) }];
      });
    const wrappers = found.map(wrappersIn);
    const { trials = TRIALS } = brush;
    const [unwrapped, ...wrecks] = await resultsOf(
      [[], ...wrappers.map((units) => enemiesIn(setup, units))].map((enemies) => playOf(subject, [wreck], { enemies })),
      between({ ...brush, trials }, SEARCHED, 1),
    );
    const wraps = found.map(({ roll, wayOut }, i) => {
      const once = chanceOfRolling(roll);
      const chance = wrappers[i]
        .filter(({ charges }) => charges)
        .reduce((all, { enemy }) => all * (setup.enemies[enemy].chargeReroll ? 1 - (1 - once) ** 2 : once), 1);
      return { ...(roll !== NO_CHARGE && { roll }), chance, ...plightIn(wrecks[i], wayOut), units: wrappers[i] };
    });
    return { trials, zone: zoneOf(start), unwrapped: plightIn(unwrapped, freely), wraps };
  };
}
