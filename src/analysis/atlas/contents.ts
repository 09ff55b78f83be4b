import { counted, listed } from "../../core/words/text.ts";
import { USUAL_TOP } from "../../games/warhammer/army/figures.ts";
import { MEASURES } from "../../games/warhammer/army/measures.ts";
import { STANDARD_TARGETS, STANDARD_THREATS } from "../../games/warhammer/army/standards.ts";
import { ridesTable } from "../../games/warhammer/army/summary.ts";
import { GAIN_IN_WORDS, journeyInWords, NOT_WEIGHED } from "../../games/warhammer/army/verdict.ts";
import {
  type Block,
  charts,
  fold,
  list,
  note,
  type Report,
  section,
  table,
  versionsText,
} from "../../report/blocks.ts";
import type { AtlasResult } from "./atlas.ts";
import { type AtlasChoices, atlasFigures, groupingFor, rankedBy, standings } from "./figures.ts";

const IN_TEXT = ["value", "charge", "wrecked", "kills"];

export function atlasFacts({ rides }: AtlasResult): string[] {
  const transports = new Set(rides.map(({ faction, transport }) => `${faction} ${transport}`));
  return [`${counted(rides.length, "ride")} in ${counted(transports.size, "transport")}`, "11th edition"];
}

function rankings(result: AtlasResult, choices: AtlasChoices): Block[] {
  return rankedBy(choices).flatMap((measure) => {
    const each = groupingFor(result, measure, choices);
    const best = standings(result, measure, choices).slice(0, choices.top ?? USUAL_TOP);
    const ids = [...new Set([measure.id, ...(measure.id === "wrecked" && each === "transport" ? [] : IN_TEXT)])];
    return section(
      `${measure.label}${each === "ride" ? "" : `, for each ${each}'s best ride`}`,
      table(ridesTable(best, ids), measure.meaning),
    );
  });
}

function method(): Block[] {
  const namesOf = (all: readonly { name: string }[]): string => listed(all.map(({ name }) => name));
  return [
    ...list([
      "Each ride is one unit with its default wargear, in open ground. Its figures are what its scenario gives.",
      `The standard threats are ${namesOf(STANDARD_THREATS)}. The standard targets are ${namesOf(STANDARD_TARGETS)}.`,
      journeyInWords(),
      GAIN_IN_WORDS,
      NOT_WEIGHED,
    ]),
    ...fold("Every column", list(MEASURES.map(({ label, meaning }) => ({ text: label, note: meaning })))),
  ];
}

/** With the `command` that reproduces it, what stands under the page's list of rides. Without, the part for text. */
export function atlasReport(result: AtlasResult, choices: AtlasChoices, command?: string): Report {
  const { title, rides, unrated, versions } = result;
  const head = { title, facts: atlasFacts(result), usesData: true };
  const none = note(rides.length === 0 && "This faction has no transport of its own, so there are no rides to rate.");
  if (command === undefined) {
    const missed = note(
      unrated.length > 0 && `${counted(unrated.length, "ride")} could not be rated. The page and the JSON say why.`,
    );
    return { ...head, blocks: [...none, ...rankings(result, choices), ...missed] };
  }
  const rows = unrated.map(({ faction, name, reason }) => [faction, name, `${reason}.`]);
  return {
    ...head,
    blocks: [
      ...none,
      ...section("In pictures", charts(atlasFigures(result, choices))),
      ...section("How rides are rated", method()),
      ...section(
        "Not rated",
        fold(counted(rows.length, "ride"), table({ title: "", columns: ["Faction", "Ride", "Why"], rows })),
      ),
      ...section("Reproduce it", [{ kind: "code", text: command, note: `Versions: ${versionsText(versions)}.` }]),
    ],
  };
}
