import { ChevronRight, Trash2 } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { RemoveButton } from "../controls/button.tsx";
import { type Path, valueAt } from "../document/data.ts";
import { namedAt, nameProblem } from "../document/names.ts";
import { renaming } from "../document/units.ts";
import { data, edit } from "../state.ts";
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
  const [refused, setRefused] = useState<{ name?: string; problem: string }>();
  const rename = (typed: unknown, gesture?: string): void => {
    const name = typed as string | undefined;
    const problem = nameProblem(data.value, of, name);
    setRefused(problem === undefined ? undefined : { name, problem });
    edit((draft) => problem ?? renaming(draft, of, () => draft.set(path, name)), gesture);
  };
  return (
    <div class="name-field" onFocusOut={() => setRefused(undefined)}>
      <Field
        path={path}
        label="Name"
        kind="name"
        hint={namedAt(data.value, of)?.name}
        value={refused ? refused.name : valueAt(data.value, path)}
        onValue={rename}
      />
      {refused && <p class="problem">{refused.problem}</p>}
    </div>
  );
}
