import type { VNode } from "preact";
import { isSameName, type Path, valueAt } from "../document/data.ts";
import type { Draft } from "../document/draft.ts";
import { setOption, spellOutPlays, type WrittenStep } from "../document/steps.ts";
import { edit } from "../state.ts";
import { FORMATIONS } from "../table/moves.ts";
import { FORMATION_FIELDS } from "./battlefield.tsx";
import { InYaml, More } from "./card.tsx";
import { Field, type FieldSpec, Fields } from "./field.tsx";
import type { VerbForm } from "./verbs.ts";
import { Weapons } from "./weapons.tsx";

/** A move goes one of these ways, so choosing one gives up the others. */
const DIRECTIONS = ["toward", "awayFrom", "to"];

/** The plays that a scenario runs by default are written into it by the first change to them. */
export function editPlays(change: (draft: Draft) => void, gesture?: unknown): void {
  edit((draft) => {
    spellOutPlays(draft);
    change(draft);
  }, gesture);
}

interface OptionProps {
  readonly at: Path;
  readonly step: WrittenStep;
}

function OptionField({ at, step, spec: { key, ...look } }: OptionProps & { spec: FieldSpec }): VNode {
  const write = (value: unknown, gesture?: string): void =>
    editPlays((draft) => {
      const rivals = value !== undefined && DIRECTIONS.includes(key) ? DIRECTIONS.filter((other) => other !== key) : [];
      for (const rival of rivals) setOption(draft, at, rival, undefined);
      setOption(draft, at, key, value);
    }, gesture);
  return <Field {...look} path={[...at, step.verb, key]} value={valueAt(step.options, [key])} onValue={write} />;
}

/** A field for each target, and while there are other enemies, one for another. */
function ChargeTargets({ at, step, spec: { choices = [] } }: OptionProps & { spec: FieldSpec }): VNode {
  const targets: unknown[] = [valueAt(step.options, ["target"]) ?? []].flat();
  const write = (index: number, name: unknown): void => {
    const names = targets.toSpliced(index, 1, ...(name === undefined ? [] : [name]));
    editPlays((draft) => setOption(draft, at, "target", names.length > 1 ? names : names[0]));
  };
  return (
    <>
      {[...targets, ...(targets.length < Math.max(1, choices.length) ? [undefined] : [])].map((name, index) => (
        <Field
          key={index}
          path={[...at, step.verb, "target", index]}
          label={index === 0 ? "Target" : "And if it can"}
          choices={choices}
          value={name}
          onValue={(value) => write(index, value)}
        />
      ))}
    </>
  );
}

export function StepOptions({ at, step, form }: OptionProps & { form?: VerbForm }): VNode {
  const { verb, options } = step;
  const { main = [], more = [], fresh = {} } = form ?? {};
  const fields = (specs: readonly FieldSpec[]): VNode[] =>
    specs.map((spec) => {
      const Control = isSameName(verb, "charge") && spec.key === "target" ? ChargeTargets : OptionField;
      return <Control key={spec.key} {...{ at, step, spec }} />;
    });
  const formation = FORMATIONS.find((kind) => valueAt(options, [kind]) !== undefined);
  const isInUse = more.some(({ key }) => valueAt(options, [key]) !== undefined);
  const shown = [...[...main, ...more].map(({ key }) => key), ...Object.keys(fresh), ...FORMATIONS];
  const others = Object.entries(options).filter(([key]) => !shown.some((each) => isSameName(each, key)));
  return (
    <>
      <InYaml lead="Also" entries={others} />
      <div class="fields">
        {fields(main)}
        {formation && <Fields at={[...at, verb, formation]} specs={FORMATION_FIELDS[formation]} />}
      </div>
      {more.length > 0 && <More label={isInUse ? "Options (set)" : "Options"}>{fields(more)}</More>}
      {isSameName(verb, "attack") && <Weapons at={[...at, verb, "weapons"]} />}
    </>
  );
}
