import type { GameFigures } from "../../../core/game.ts";
import { charts } from "./charts.ts";
import { setUpMap, trialMaps } from "./maps.ts";
import { observations, tables } from "./tables.ts";

export const warhammerFigures: GameFigures = {
  charts,
  tables,
  observations,
  setUpMap,
  trialMaps,
  interestIn: ({ lossesByCause }) => lossesByCause?.noRoom ?? 0,
};
