import type { VNode } from "preact";
import { METRICS } from "../../games/warhammer/metrics.ts";
import { isMapping } from "../../scenario/document.ts";
import { type Path, textAt, valueAt } from "../document/data.ts";
import { data, edit } from "../state.ts";
import { choicesOf, Field } from "./field.tsx";
import { castNow } from "./verbs.ts";

const TESTS = METRICS.flatMap(({ id, label, kind }) => (kind === "yesNo" ? { value: id, label } : []));

/** A test, however it was written. */
interface Test {
  readonly metric?: unknown;
  readonly unit?: unknown;
  readonly not: boolean;
}

function testOf(written: unknown): Test {
  if (!isMapping(written)) {
    const [, denied] = /^not\s+(.+)$/i.exec(String(written)) ?? [];
    return { metric: denied ?? written, not: denied !== undefined };
  }
  const denied = valueAt(written, ["not"]);
  const inner = testOf(denied ?? valueAt(written, ["is"]));
  return { ...inner, unit: textAt(written, ["unit"]) ?? inner.unit, not: inner.not !== (denied !== undefined) };
}

/** What an `if` asks. */
export function TestFields({ at }: { at: Path }): VNode {
  const test = testOf(valueAt(data.value, at));
  const { transports, passengers, friends, enemies } = castNow();
  const write = (change: Partial<Test>): void => {
    const { metric, unit, not } = { ...test, ...change };
    const plain = unit === undefined ? metric : { unit, is: metric };
    edit((draft) => draft.set(at, not ? { not: plain } : plain));
  };
  const units = choicesOf([...transports, ...passengers, ...friends, ...enemies]);
  return (
    <div class="fields">
      <Field
        path={at}
        label="Test"
        wide
        required
        choices={TESTS}
        value={test.metric}
        onValue={(metric) => write({ metric })}
      />
      <Field
        path={[...at, "unit"]}
        label="Who"
        hint="My ride"
        choices={units}
        value={test.unit}
        onValue={(unit) => write({ unit })}
      />
      <Field
        path={[...at, "negated"]}
        label="Not so"
        kind="flag"
        value={test.not}
        onValue={(not) => write({ not: not === true })}
      />
    </div>
  );
}
