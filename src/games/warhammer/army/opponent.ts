import { BadInput } from "../../../scenario/bad-input.ts";
import { resolveScenario } from "../../../scenario/read.ts";
import { warhammer } from "../game.ts";
import type { WarhammerPlay } from "../play.ts";
import type { Army } from "./army.ts";
import { ENEMY, facing } from "./stances.ts";
import { CLOSE, SURE_CHARGE, type Threat } from "./standards.ts";
import { isBetterInMelee } from "./traits.ts";

/** A scenario has room for two plays against each. */
const MOST_THREATS = 30;

/** An opponent's list, as the attacks that it can make. */
export interface Opponent {
  readonly title: string;
  readonly threats: readonly Threat[];
  readonly notes: readonly string[];
}

async function threatOf(name: string, fields: object): Promise<Threat> {
  const plays = [{ name, steps: [{ enemyTurn: [] }] }];
  const table = { transport: { hull: "100x100mm", at: [4, 4] }, enemies: [{ ...fields, at: [30, 22] }], plays };
  const { points } = await resolveScenario([warhammer], table, name);
  const [unit] = (points[0].plays[0].play as WarhammerPlay).setup.enemies;
  const lengths = unit.models.map(({ footprint }) => ("length" in footprint ? footprint.length : 0));
  const isMelee = isBetterInMelee(unit);
  return {
    name,
    isSampled: true,
    play: ({ name: target }, stance) => ({
      with: facing(stance, fields, Math.max(CLOSE, (CLOSE + Math.max(...lengths)) / 2)),
      steps: [
        {
          enemyTurn: isMelee
            ? [{ charge: { unit: ENEMY, target, bonus: SURE_CHARGE } }, "fight"]
            : [{ shoot: { unit: ENEMY, target } }],
        },
      ],
    }),
  };
}

/** Each different unit of the list shoots at close range or, if it is better at that, charges and fights. */
export async function opponentOf({ title, faction, muster, unresolved }: Army): Promise<Opponent> {
  const dearest = muster.kinds.toSorted((a, b) => b.points - a.points).slice(0, MOST_THREATS);
  const notes = [
    ...unresolved.map((name) => `${name} was not recognised in ${title}, and is left out of the threats.`),
    ...(dearest.length < muster.kinds.length
      ? [`Only the ${MOST_THREATS} dearest units of ${title} are threats.`]
      : []),
  ];
  const detachment = muster.force.detachments.map(({ name }) => name);
  const threats: Threat[] = [];
  for (const { name, fields } of muster.kinds.filter((kind) => dearest.includes(kind))) {
    try {
      threats.push(
        await threatOf(name, { faction: faction.name, ...(detachment.length > 0 && { detachment }), ...fields }),
      );
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      notes.push(`${name} of ${title} is left out of the threats. ${error.problems[0].message}`);
    }
  }
  return { title, threats, notes };
}
