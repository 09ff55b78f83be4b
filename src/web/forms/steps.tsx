import { ArrowDown, ArrowUp } from "lucide-preact";
import type { VNode } from "preact";
import { capitalised, spelledOut } from "../../core/words/text.ts";
import { Button, RemoveButton } from "../controls/button.tsx";
import { isSameName, listAt, type Path, valueAt } from "../document/data.ts";
import { shortForm, stepOf, withPlays } from "../document/steps.ts";
import { data } from "../state.ts";
import { Field } from "./field.tsx";
import { Problems } from "./problems.tsx";
import { editPlays, StepOptions } from "./step-options.tsx";
import { TestFields } from "./test.tsx";
import { castNow, formOf, type VerbForm, verbForms } from "./verbs.ts";

/** A list of steps, and whose turn it is in. */
interface ListProps {
  readonly list: Path;
  readonly isEnemy: boolean;
}

const HOW_PLAYED = [
  { value: "played", label: "Played for them, as well as can be found" },
  { value: "written", label: "As I write it" },
];

function EnemyTurn({ at, isWritten }: { at: Path; isWritten: boolean }): VNode {
  const rewrite = (how: unknown): void =>
    editPlays((draft) => draft.set(at, how === "written" ? { enemyTurn: ["shoot"] } : "enemyTurn"));
  return (
    <>
      <div class="fields">
        <Field
          path={[...at, "how"]}
          label="How"
          wide
          required
          choices={HOW_PLAYED}
          value={isWritten ? "written" : "played"}
          onValue={rewrite}
        />
      </div>
      {isWritten && <StepList list={[...at, "enemyTurn"]} isEnemy />}
    </>
  );
}

function Branches({ at, isEnemy }: { at: Path; isEnemy: boolean }): VNode {
  return (
    <>
      <TestFields at={[...at, "if"]} />
      <h5>Then</h5>
      <StepList list={[...at, "then"]} isEnemy={isEnemy} />
      <h5>Otherwise</h5>
      <StepList list={[...at, "else"]} isEnemy={isEnemy} />
    </>
  );
}

function StepForm({
  list,
  isEnemy,
  index,
  steps,
  form,
}: ListProps & { index: number; steps: readonly unknown[]; form?: VerbForm }): VNode {
  const at = [...list, index];
  const step = stepOf(steps[index]);
  const swap = (other: number) => (): void => editPlays((draft) => draft.swap(list, index, other));
  const place = `step ${index + 1}`;
  return (
    <li class="step">
      <header>
        <h4>{form?.title ?? capitalised(spelledOut(step.verb))}</h4>
        <Button
          look="icon"
          label={`Move ${place} up`}
          icon={ArrowUp}
          disabled={index === 0}
          onClick={swap(index - 1)}
        />
        <Button
          look="icon"
          label={`Move ${place} down`}
          icon={ArrowDown}
          disabled={index === steps.length - 1}
          onClick={swap(index + 1)}
        />
        <RemoveButton label={`Remove ${place}`} onClick={() => editPlays((draft) => draft.set(at, undefined))} />
      </header>
      <Problems at={at} />
      {step.verb === "if" ? (
        <Branches at={at} isEnemy={isEnemy} />
      ) : isSameName(step.verb, "enemyTurn") ? (
        <EnemyTurn at={at} isWritten={![undefined, true].includes(valueAt(step.options, ["steps"]) as true)} />
      ) : (
        <StepOptions at={at} step={step} form={form} />
      )}
    </li>
  );
}

/** Steps in order, some of which hold steps of their own. */
export function StepList({ list, isEnemy }: ListProps): VNode {
  const steps = listAt(withPlays(data.value), list);
  const forms = verbForms(castNow(), isEnemy);
  const add = ({ verb, fresh }: VerbForm): void =>
    editPlays((draft) => draft.append(list, verb === "if" ? fresh : shortForm({ verb, options: fresh })));
  return (
    <>
      <ol class="steps">
        {steps.map((written, index) => (
          <StepForm key={index} {...{ list, isEnemy, index, steps }} form={formOf(forms, stepOf(written))} />
        ))}
      </ol>
      <details class="more adding">
        <summary>Add a step</summary>
        <div class="row wrap">
          {forms.map((form) => (
            <Button key={form.title} label={form.title} onClick={() => add(form)} />
          ))}
        </div>
      </details>
    </>
  );
}
