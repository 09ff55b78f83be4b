import { ChevronRight, Trash2 } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { RemoveButton } from "../controls/button.tsx";
import { type Path, valueAt } from "../document/data.ts";
import { namedAt, nameProblem } from "../document/names.ts";
import { renaming } from "../document/units.ts";
import { data, edit, text } from "../state.ts";
import { Field } from "./field.tsx";
import { Problems } from "./problems.tsx";
import { textOf } from "./values.ts";

interface CardProps {
  readonly at: Path;
  readonly title: string;
  readonly note?: string;
  /** Given for a card that folds away. */
  readonly fold?: { readonly isOpen: boolean; toggle(): void };
  readonly children?: ComponentChildren;
  onRemove?(): void;
}

/** One thing in the scenario, with its fields. */
export function Card({ at, title, note, fold, children, onRemove }: CardProps): VNode {
  const heading = (
    <>
      <strong>{title}</strong> {note && <small>{note}</small>}
    </>
  );
  return (
    <section class="card" aria-label={title}>
      <header>
        <h3>
          {fold ? (
            <button type="button" aria-expanded={fold.isOpen} onClick={fold.toggle}>
              <ChevronRight size={16} aria-hidden />
              <span>{heading}</span>
            </button>
          ) : (
            heading
          )}
        </h3>
        {onRemove && <RemoveButton label={`Remove ${title}`} icon={Trash2} onClick={onRemove} />}
      </header>
      <Problems at={at} />
      {(fold?.isOpen ?? true) && children}
    </section>
  );
}

/** Fields that most players leave alone. */
export function More({ label = "More", children }: { label?: string; children: ComponentChildren }): VNode {
  return (
    <details class="more">
      <summary>{label}</summary>
      <div class="fields">{children}</div>
    </details>
  );
}

/** A part of a card that is not made until it is opened, since it may need the datasheets. */
export function Fold({ label, children }: { label: string; children: ComponentChildren }): VNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <details class="more" onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}>
      <summary>{label}</summary>
      {isOpen && <div class="folded">{children}</div>}
    </details>
  );
}

/** Keys that have no field, so that nothing which bears on the answer is hidden. */
export function InYaml({ lead, entries }: { lead: string; entries: readonly [string, unknown][] }): VNode | null {
  const told = entries.map(([key, value]) => `${key}: ${textOf(value) || "none"}`);
  return told.length > 0 ? <p class="muted">{`${lead} ${told.join("; ")}. Change this in the YAML view.`}</p> : null;
}

/** The steps, sweeps and changes that use the name follow it. While it is empty or taken, the old name stands. */
export function NameField({ of }: { of: Path }): VNode {
  const path = [...of, "name"];
  const [typed, setTyped] = useState<{ name?: string; problem?: string; gave: string }>();
  const rename = (value: unknown, gesture?: string): void => {
    const name = value as string | undefined;
    const problem = nameProblem(data.value, of, name);
    edit((draft) => problem ?? renaming(draft, of, () => draft.set(path, name)), gesture);
    setTyped({ name, problem, gave: text.value });
  };
  const typing = typed?.gave === text.value ? typed : undefined;
  return (
    <div class="name-field" onFocusOut={() => setTyped(undefined)}>
      <Field
        path={path}
        label="Name"
        kind="name"
        hint={namedAt(data.value, of)?.name}
        value={typing ? typing.name : valueAt(data.value, path)}
        onValue={rename}
      />
      {typing?.problem && <p class="problem">{typing.problem}</p>}
    </div>
  );
}
