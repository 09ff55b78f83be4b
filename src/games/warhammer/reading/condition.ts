import type { z } from "zod";
import { oneOf } from "../../../core/words/text.ts";
import { isMapping } from "../../../scenario/document.ts";
import { choice, type Field, field, name } from "../../../scenario/fields.ts";
import { group, type JsonSchema } from "../../../scenario/forms.ts";
import { fold, quoted } from "../../../scenario/names.ts";
import { refuse } from "../../../scenario/refusal.ts";
import { readValue } from "../../../scenario/tidy.ts";
import { METRICS } from "../metrics.ts";
import type { Test } from "../play.ts";
import { LISTS, type Setup } from "../setup.ts";
import { lookUp } from "./lookup.ts";

const YES_OR_NO = METRICS.filter(({ kind }) => kind === "yesNo").map(({ id }) => id);
const OF_ANY_UNIT = ["wipedOut", "battleShocked", "engaged", "aboard", "chargeMade", "characterLost"];

/** A test whose unit is still a name. */
type NamedTest = Omit<Test, "unit"> & { readonly unit?: string };

const metric = choice(YES_OR_NO);
const METRIC: JsonSchema = { enum: YES_OR_NO };

const inner: Field<NamedTest> = field({ anyOf: [METRIC, { type: "object" }] }, (value) => {
  if (isMapping(value)) return flattened(readValue(condition, value));
  const [, denied] = /^not\s+(.+)$/i.exec(String(value)) ?? [];
  if (METRICS.some(({ id, kind }) => kind !== "yesNo" && fold(id) === fold(String(denied ?? value)))) {
    refuse([], `${quoted(denied ?? value)} is a number, and a test is a yes or a no: ${oneOf(YES_OR_NO)}.`);
  }
  return { metric: readValue(metric, denied ?? value), not: denied !== undefined };
});

export const condition = group(
  {
    is: inner.optional().describe("A yes-or-no metric."),
    not: inner.optional().describe("A test that must not hold."),
    unit: name.optional().describe("The unit that is tested. Default: your passengers."),
  },
  {
    rivals: [["is", "not"]],
    longhand: (value) => (isMapping(value) ? value : { is: value }),
    shortForms: () => [METRIC],
  },
);

function flattened({ is, not, unit }: { is?: NamedTest; not?: NamedTest; unit?: string }): NamedTest {
  const test = is ?? not ?? refuse([], 'A test needs "is" or "not".');
  if (unit !== undefined && test.unit !== undefined) refuse([], 'A test has one "unit".');
  return { metric: test.metric, unit: unit ?? test.unit, not: test.not !== (not !== undefined) };
}

export function testOf(setup: Setup, written: z.output<typeof condition>): Test {
  const { unit: named, ...test } = flattened(written);
  const isOfHulls = test.metric === "transportDestroyed";
  if (named === undefined) {
    const about = isOfHulls ? "transports" : "passengers";
    return setup[about].length > 0 ? test : refuse([], `With no "unit", this tests your ${about}, and there are none.`);
  }
  const unit = lookUp(setup, LISTS, named, ["unit"]);
  if (unit.list === "passengers" && isOfHulls) {
    refuse([], `"transportDestroyed" is asked of a transport, and ${named} is a passenger unit.`);
  }
  if (unit.list !== "passengers" && !isOfHulls && !OF_ANY_UNIT.includes(test.metric)) {
    refuse([], `${quoted(test.metric)} is known only for a passenger unit. Choose from ${oneOf(OF_ANY_UNIT)}.`);
  }
  return { ...test, unit };
}
