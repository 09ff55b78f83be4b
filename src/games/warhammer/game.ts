import type { ReadableGame } from "../../scenario/reader.ts";
import { warhammerFigures } from "./figures/index.ts";
import type { WarhammerPlay } from "./play.ts";
import { warhammerReader } from "./reader.ts";
import { warhammerResults } from "./results/index.ts";

export const warhammer: ReadableGame<WarhammerPlay> = {
  ...warhammerResults,
  reader: warhammerReader,
  figures: warhammerFigures,
};
