import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { isSameName, isYes, type Path, pathKey, valueAt } from "../document/data.ts";
import { data, edit } from "../state.ts";
import { Messages, useProblems } from "./problems.tsx";
import { type Kind, textOf, valueOfTyped } from "./values.ts";

export interface Choice {
  readonly value: string | number;
  readonly label: string;
}

interface FieldLook {
  readonly label: string;
  readonly kind?: Kind;
  readonly choices?: readonly Choice[];
  /** What an empty field means. */
  readonly hint?: string;
  readonly wide?: boolean;
  /** A list of choices with no empty one. */
  readonly required?: boolean;
}

export interface FieldSpec extends FieldLook {
  readonly key: string;
}

interface FieldProps extends FieldLook {
  /** Problems at or under it are shown beside the field. */
  readonly path: Path;
  readonly value: unknown;
  /** Changes that come with the same `gesture` are one run of typing. */
  onValue(value: unknown, gesture?: string): void;
}

interface ControlProps {
  readonly field: FieldProps;
  readonly shared: { readonly id: string; readonly "aria-invalid": boolean; readonly "aria-describedby"?: string };
}

function Select({ field: { value, choices = [], hint, required, onValue }, shared }: ControlProps): VNode {
  const known = choices.findIndex((choice) => isSameName(choice.value, value));
  const isStray = known < 0 && value !== undefined;
  return (
    <select
      {...shared}
      value={isStray ? "stray" : known}
      onChange={(event) => onValue(choices[Number(event.currentTarget.value)]?.value)}
    >
      {(!required || value === undefined) && <option value={-1}>{hint ?? "—"}</option>}
      {isStray && <option value="stray">{textOf(value)}</option>}
      {choices.map(({ label }, index) => (
        <option key={label} value={index}>
          {label}
        </option>
      ))}
    </select>
  );
}

/** What was typed stays as it was typed, until the value changes by some other means such as an undo. */
function TextInput({ field: { path, kind = "text", value, hint, onValue }, shared }: ControlProps): VNode {
  const [typed, setTyped] = useState<{ text: string; over: string }>();
  const current = textOf(value);
  const type = (text: string): void => {
    const written = valueOfTyped(kind, text);
    setTyped({ text, over: textOf(written) });
    onValue(written, pathKey(path));
  };
  return (
    <input
      {...shared}
      value={typed?.over === current ? typed.text : current}
      placeholder={hint}
      inputMode={kind === "number" || kind === "count" ? "decimal" : undefined}
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      onInput={(event) => type(event.currentTarget.value)}
    />
  );
}

function Checkbox({ field: { value, hint, onValue }, shared }: ControlProps): VNode {
  const isUsual = (checked: boolean): boolean => !checked && hint === undefined;
  return (
    <input
      {...shared}
      type="checkbox"
      checked={isYes(value ?? hint)}
      onChange={({ currentTarget: { checked } }) => onValue(isUsual(checked) ? undefined : checked)}
    />
  );
}

export function Field(field: FieldProps): VNode {
  const id = useId();
  const found = useProblems(field.path);
  const isWrong = found.length > 0;
  const shared = { id, "aria-invalid": isWrong, "aria-describedby": isWrong ? `${id}-problem` : undefined };
  const Control = field.choices ? Select : field.kind === "flag" ? Checkbox : TextInput;
  const width = field.wide ? "wide" : field.choices ? "half" : "";
  return (
    <>
      <div class={`field ${field.kind ?? "text"} ${width}`}>
        <label for={id}>{field.label}</label>
        <Control field={field} shared={shared} />
      </div>
      <Messages id={`${id}-problem`} found={found} />
    </>
  );
}

/** Fields for some keys of one mapping of the scenario. `hints` say what each comes to when it is left empty. */
export function Fields(props: { at: Path; specs: readonly FieldSpec[]; hints?: Record<string, unknown> }): VNode {
  const { at, specs, hints } = props;
  return (
    <>
      {specs.map(({ key, ...look }) => (
        <Field
          key={key}
          {...look}
          hint={textOf(hints?.[key]) || look.hint}
          path={[...at, key]}
          value={valueAt(data.value, [...at, key])}
          onValue={(value, gesture) => edit((draft) => draft.set([...at, key], value), gesture)}
        />
      ))}
    </>
  );
}

export function choicesOf(names: readonly string[]): Choice[] {
  return [...new Set(names)].map((name) => ({ value: name, label: name }));
}
