import type { Engine } from "../../core/engine.ts";
import { counted } from "../../core/words/text.ts";
import { type Forbidden, loadsFirst, stepwiseEngine, type Table } from "../stepwise.ts";

type Shore = "port" | "beach" | "enemy beach";

export type FleetStep =
  { readonly verb: "load" | "land"; readonly shore: Shore } | { readonly verb: "sail"; readonly weeks: number };

export interface FleetPlay {
  readonly fleets: number;
  readonly armies: readonly { readonly name: string; readonly mounted: number; readonly foot: number }[];
  readonly steps: readonly FleetStep[];
}

const WEEKS_AT: Record<Shore, number> = { port: 1, beach: 2, "enemy beach": 2 };
const DROWNING_CHANCE = 0.1;

interface Campaign {
  readonly play: FleetPlay;
  /** The elements left in each army. */
  mounted: readonly number[];
  aboard: boolean;
  weeks: number;
  elementsLost: number;
}

function load(campaign: Campaign, shore: Shore, { narrator }: Table): Forbidden {
  if (campaign.aboard) return "the armies are already aboard";
  campaign.aboard = true;
  campaign.weeks += WEEKS_AT[shore];
  narrator?.say(`Loading at the ${shore} takes ${counted(WEEKS_AT[shore], "week")}.`);
}

function sail(campaign: Campaign, weeks: number, { narrator }: Table): Forbidden {
  campaign.weeks += weeks;
  narrator?.say(`The fleets sail for ${counted(weeks, "week")}.`);
  return undefined;
}

function land(campaign: Campaign, shore: Shore, { dice, narrator }: Table): Forbidden {
  if (!campaign.aboard) return "the armies are already ashore";
  campaign.aboard = false;
  campaign.weeks += WEEKS_AT[shore];
  narrator?.say(`Landing at the ${shore} takes ${counted(WEEKS_AT[shore], "week")}.`);
  if (shore !== "enemy beach") return;
  campaign.mounted = campaign.mounted.map((mounted, army) => {
    const lost = dice.happen(mounted, DROWNING_CHANCE);
    const { name } = campaign.play.armies[army];
    narrator?.say(`${name} loses ${lost} of ${counted(mounted, "mounted element")}, at 10% each.`);
    campaign.elementsLost += lost;
    return mounted - lost;
  });
}

export const fleetCampaignEngine: Engine<FleetPlay> = stepwiseEngine<FleetPlay, Campaign>({
  begin: (play) => ({
    play,
    mounted: play.armies.map(({ mounted }) => mounted),
    aboard: !loadsFirst(play, "load", "land"),
    weeks: 0,
    elementsLost: 0,
  }),
  take(step, campaign, table) {
    if (step.verb === "sail") return sail(campaign, step.weeks, table);
    return { load, land }[step.verb](campaign, step.shore, table);
  },
  end: ({ weeks, elementsLost }) => ({ values: [weeks, elementsLost], harm: elementsLost }),
});
