import { hasBlades } from "../../games/warhammer/policy/fights.ts";
import { DISEMBARK_DISTANCE, paceOf } from "../../games/warhammer/policy/moves.ts";
import { declareCharge, whyItCannotCharge } from "../../games/warhammer/rules/charge.ts";
import { whyItCannotBoard } from "../../games/warhammer/rules/embark.ts";
import type { Cast } from "../../games/warhammer/script/cast.ts";
import { CHARGE_RANGE } from "../../games/warhammer/space/charge-reach.ts";
import { enemiesWithin, gapOf, isEngaged } from "../../games/warhammer/space/distances.ts";
import type { Battle } from "../../games/warhammer/state/battle.ts";
import { YOU } from "../../games/warhammer/state/roster.ts";
import type { Unit } from "../../games/warhammer/state/unit.ts";
import { imagine, type Order } from "../../games/warhammer/tactics/orders.ts";
import { shotsOf } from "../../games/warhammer/tactics/payoff.ts";
import { afterUsing, hasPoints, licenceToCharge } from "../../games/warhammer/tactics/rule-use.ts";
import { type Destinations, NUDGE, type Place } from "./destinations.ts";
import type { Goal } from "./goals.ts";
import { ideaOf, type Leg, stepsOf, wordsOf } from "./legs.ts";
import { neighboursOf, type Option } from "./option.ts";
import { useOf, withEachRule, withRule } from "./rule-options.ts";

const BEST_ROLL = 6;
/** Proposes the options of one group: a transport with its passengers, or a unit on foot. */
export class Proposer {
  private readonly cast: Cast;
  private readonly battle: Battle;
  private readonly goal: Goal;
  private readonly lead: Unit;
  private readonly passengers: readonly Unit[];
  private readonly places: Destinations;

  /** `battle` is the cast's as it starts, or once some rule has been used. */
  constructor(cast: Cast, places: Destinations, goal: Goal, battle: Battle, lead: number) {
    this.cast = cast;
    this.places = places;
    this.goal = goal;
    this.battle = battle;
    this.lead = battle.units[lead];
    this.passengers = battle.passengersOf(this.lead);
  }

  /** The most promising come first. */
  options(): Option[] {
    const { battle, lead, passengers } = this;
    const moves = lead.isOnTable && paceOf(lead.roster) > 0;
    const own = !lead.isOnTable
      ? this.arrivals()
      : isEngaged(battle, lead)
        ? this.retreats()
        : moves
          ? this.moves(battle, [lead])
          : [];
    const parties =
      passengers.length > 1
        ? [passengers, ...passengers.map((unit) => [unit])]
        : passengers.length > 0
          ? [passengers]
          : [];
    const plans: Leg[][] = [
      ...parties.flatMap((party) => this.walkOuts(party)),
      ...own.map((leg) => [leg]),
      ...own.flatMap((leg) =>
        parties.slice(0, 1).map((units): Leg[] => [leg, { verb: "disembark", units, place: this.sideFor(leg) }]),
      ),
      [],
    ];
    const options = [...plans.flatMap((legs) => this.optionsOf(legs)), ...this.boardings()];
    return [
      // Staying put comes first, so that it wins any tie.
      this.option([], battle, [], []),
      ...options.filter(({ charges }) => charges.length > 0),
      ...options.filter(({ charges, movement }) => charges.length === 0 && movement.length > 0),
    ];
  }

  /** Where some units that stand together might move or Advance to. */
  private moves(battle: Battle, units: readonly Unit[]): Leg[] {
    const unit = battle.units[units[0].id];
    const enemies = this.places.enemies(battle, unit);
    const reach = paceOf(unit.roster) + BEST_ROLL + (unit.roster.hold ? DISEMBARK_DISTANCE : 0);
    const goals = [...enemies, ...this.places.objectives(unit, reach)];
    const walks = [
      ...goals,
      ...enemies.flatMap((place) => this.places.views(battle, unit, place)),
      ...this.places.shelters(battle, unit, "move"),
    ];
    const runs = [...goals, ...(unit.roster.hold ? this.places.shelters(battle, unit, "advance") : [])];
    return [
      ...walks.map((place): Leg => ({ verb: "move", units, place })),
      ...runs.map((place): Leg => ({ verb: "advance", units, place })),
    ];
  }

  private retreats(): Leg[] {
    const units = [this.lead];
    return [
      { verb: "fallBack", units },
      ...this.places
        .objectives(this.lead, paceOf(this.lead.roster))
        .map((place): Leg => ({ verb: "fallBack", units, place })),
    ];
  }

  private arrivals(): Leg[] {
    const { battle, lead } = this;
    return [...this.places.enemies(battle, lead), ...this.places.objectives(lead, Infinity)].map((place) => ({
      verb: "ingress",
      units: [lead],
      place,
    }));
  }

  /** Passengers who get out after a move face what it was toward, or else the nearest enemy. */
  private sideFor({ place }: Leg): Place | undefined {
    return place && "toward" in place.written ? place : this.places.enemies(this.battle, this.lead)[0];
  }

  /** Getting out before the transport moves, and then staying or moving on. */
  private walkOuts(units: readonly Unit[]): Leg[][] {
    const { battle, lead } = this;
    const [side] = [...this.places.enemies(battle, lead), ...this.places.objectives(lead, Infinity)];
    const out: Leg = { verb: "disembark", units };
    const after = this.after([{ ...out, place: side }]);
    if (!after) return [];
    const walks =
      units.length < this.passengers.length
        ? this.moves(after, units).filter(({ place }) => place?.enemy)
        : this.moves(after, units);
    return [...walks.map((leg) => [out, leg]), [out]];
  }

  /** A unit on foot gets into a transport that it can reach, which may have driven up for it first. */
  private boardings(): Option[] {
    const { battle, lead, cast } = this;
    if (lead.roster.hold || !lead.isOnTable || this.goal === "charge") return [];
    return cast.listed("transports").flatMap((id) => {
      const transport = battle.units[id];
      const verb = isEngaged(battle, lead) ? "fallBack" : "move";
      const after = transport.isOnTable && imagine(battle, [{ verb, unit: lead.id, goal: { unit: id, away: false } }]);
      if (!after || whyItCannotBoard(after, after.units[lead.id], after.units[id])) return [];
      const movement = [
        { [verb]: { unit: lead.name, toward: transport.name } },
        { embark: { unit: lead.name, transport: transport.name } },
      ];
      return [{ words: `Get into ${transport.name}`, idea: `board ${id}`, movement, charges: [] }];
    });
  }

  /** The battle after some legs, on the best of Advance rolls; nothing if the rules forbid one. */
  private after(legs: readonly Leg[]): Battle | undefined {
    const orders = legs.flatMap(({ verb, units, place }, i) => {
      const next = legs[i + 1];
      const { goal, enemy, facing } = place ?? (verb === "disembark" ? next?.place : undefined) ?? {};
      const unloads = next?.verb === "disembark" && next.place === place ? next.units[0].id : undefined;
      return units.map(({ id }): Order => ({ verb, unit: id, goal, facing, charges: enemy?.id, unloads }));
    });
    return imagine(this.battle, orders, BEST_ROLL);
  }

  /** The legs alone, and with each charge that they could lead to. */
  private optionsOf(legs: readonly Leg[], only?: Unit | false): Option[] {
    const after = this.after(legs);
    if (!after) return [];
    const units = (this.lead.roster.hold ? this.passengers : [this.lead]).map(({ id }) => after.units[id]);
    const aimedAt = legs.find(({ place }) => place?.enemy)?.place?.enemy;
    const isCharger = (unit: Unit): boolean => unit.isOnTable && (this.goal !== "trade" || hasBlades(unit));
    const chargers = units.filter(isCharger);
    const near =
      only === false || chargers.length === 0
        ? []
        : enemiesWithin(after, chargers[0], CHARGE_RANGE + DISEMBARK_DISTANCE);
    const targets = near.filter(({ id }) => id === (only || aimedAt || { id }).id).slice(0, 2);
    const charging = targets.flatMap((target) => {
      // A target behind a screen is reached by charging both.
      const screens = near.filter((other) => other !== target && gapOf(other.layout, target.layout) < 6);
      for (const named of screens.length > 0 ? [[target], [target, ...screens]] : [[target]]) {
        const able = chargers.filter((unit) => typeof declareCharge(after, unit, named, 0) !== "string");
        if (able.length > 0) return [this.option(legs, after, able, named)];
        // A Stratagem may lift whatever bars the charge.
        const licence = whyItCannotCharge(after, chargers[0]) && licenceToCharge(after, chargers[0]);
        const licensed = licence && afterUsing(after, chargers[0], licence);
        if (!licensed || typeof declareCharge(licensed, licensed.units[chargers[0].id], named, 0) === "string")
          continue;
        return [withRule(this.option(legs, licensed, [chargers[0]], named), useOf(chargers[0], licence))];
      }
      return [];
    });
    const isIdle = this.goal === "charge" || only;
    return isIdle ? charging : [...charging, this.option(legs, after, [], [])];
  }

  private option(legs: readonly Leg[], after: Battle, chargers: readonly Unit[], targets: readonly Unit[]): Option {
    const names = targets.map(({ name }) => name);
    const reroll = hasPoints(this.battle, YOU) ? { reroll: "command" } : {};
    const option: Option = {
      words: wordsOf(this.lead, this.passengers, legs, names),
      idea: ideaOf(legs, names),
      movement: stepsOf(legs),
      charges: chargers.map(({ name }) => ({
        charge: { unit: name, target: names.length > 1 ? names : names[0], ...reroll },
      })),
      variations: (current) =>
        [
          ...withEachRule(current, this.battle, after, [this.lead, ...this.passengers]),
          ...[...this.nudged(legs), ...this.followUps(legs)]
            .flatMap((other) => this.optionsOf(other, targets[0] ?? false))
            .map((other) => (current.uses ?? []).reduce(withRule, other)),
          ...this.focusedFire(after, current),
        ].map((variation) => ({ ...variation, idea: option.idea })),
    };
    return option;
  }

  /** The same legs, with the last spot moved a little each way. */
  private nudged(legs: readonly Leg[]): Leg[][] {
    const at = legs.findLastIndex(({ place }) => place?.spot);
    const place = legs[at]?.place;
    if (!place?.spot) return [];
    return neighboursOf(place.spot.at, NUDGE, this.battle.field.table).map((point) => {
      const words = place.words.replace(/\[.*\]/, `[${point.join(", ")}]`);
      return legs.with(at, { ...legs[at], place: this.places.atPoint(point, place.facing, words, place.idea) });
    });
  }

  /** What the transport might do once its passengers have gone ahead. */
  private followUps(legs: readonly Leg[]): Leg[][] {
    const { battle, lead } = this;
    const isFree =
      lead.roster.hold && paceOf(lead.roster) > 0 && legs[0]?.verb === "disembark" && this.goal !== "charge";
    if (!isFree || legs.some(({ units }) => units[0] === lead) || isEngaged(battle, lead)) return [];
    const places = [
      ...this.places.shelters(battle, lead, "move").slice(0, 2),
      ...this.places.objectives(lead, paceOf(lead.roster)).slice(0, 2),
      ...legs.flatMap(({ place }) => (place?.enemy ? [place] : [])),
    ];
    return places.map((place) => [...legs, { verb: "move", units: [lead], place }]);
  }

  /** Everyone at one target, which may be worth more than its points for what it would do in reply. */
  private focusedFire(after: Battle, option: Option): Option[] {
    if (this.goal === "charge" || option.shooting || !this.battle.edition.lowestSavesFirst) return [];
    const firers = [this.lead, ...this.passengers].flatMap(({ id }) => shotsOf(after, after.units[id]) ?? []);
    const targets = [...new Set(firers.flatMap((shots) => shots.targets))];
    return (targets.length > 1 ? targets.slice(0, 3) : []).map(({ name }) => ({
      ...option,
      words: `${option.words || "Stay put"}, firing at ${name}`,
      shooting: firers.map(({ attacker }) => ({ shoot: { unit: attacker.name, target: name } })),
    }));
  }
}
