import type { Game } from "../../core/game.ts";
import { warhammerFigures } from "./figures/index.ts";
import type { WarhammerPlay } from "./play.ts";
import { warhammerReader } from "./reading/reader.ts";
import { warhammerResults } from "./results/index.ts";

export const warhammer: Game<WarhammerPlay> = {
  ...warhammerResults,
  reader: warhammerReader,
  figures: warhammerFigures,
};
