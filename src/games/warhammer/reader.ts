import { defineReader, type Reader } from "../../scenario/reader.ts";
import { within } from "../../scenario/refusal.ts";
import { usesDatasheets } from "./datasheets/uses.ts";
import type { EditionId, WarhammerPlay } from "./play.ts";
import { arrange, lacksAnchor } from "./reading/arrange.ts";
import { stepInWords } from "./reading/describe.ts";
import { checkFit } from "./reading/fit.ts";
import { setupKeys, type WrittenSetup } from "./reading/setup-keys.ts";
import { stepsOf } from "./reading/steps.ts";
import { verbs } from "./reading/verbs.ts";
import type { Setup } from "./setup.ts";

const checked = new WeakMap<WrittenSetup, Setup>();

function setupOf(written: WrittenSetup, common: WrittenSetup | undefined): Setup {
  const known = !common && checked.get(written);
  if (known) return known;
  const setup = arrange(written, common);
  checkFit(setup, written);
  if (!common) checked.set(written, setup);
  return setup;
}

export const warhammerReader: Reader<WarhammerPlay> = defineReader({
  setup: setupKeys,
  rivals: [["transport", "transports"]],
  verbs,
  defaultPlays: [
    { name: "Destroyed", steps: ["destroyed"] },
    { name: "Destroyed, then your turn", steps: ["destroyed", "nextTurn"] },
  ],
  async expand(play) {
    if (!usesDatasheets(play)) return play;
    const { expandDatasheets } = await import("./datasheets/expand.ts");
    return expandDatasheets(play);
  },
  needsCommon: lacksAnchor,
  resolve(input): WarhammerPlay {
    const setup = setupOf(input.setup, input.common);
    const rules = input.rules as EditionId;
    return { rules, setup, steps: within(["steps"], () => stepsOf(rules, setup, input.steps)) };
  },
  describe: ({ setup, steps }: WarhammerPlay): string[] => steps.map((step) => stepInWords(setup, step)),
});
