import type { Signal } from "@preact/signals";
import { FolderOpen } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { ReadList } from "../analysis/armies.ts";
import { services } from "../analysis/client.ts";
import { Button } from "../controls/button.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { contentOf, type PastedList } from "./lists.ts";

const TYPING_MS = 200;
const FORMATS = "An export of the official app, New Recruit, ListForge, WarOrgan, Ironbuilt or Warmind";

export function Reading({ army: { facts, reading, notes }, isOpen }: { army: ReadList; isOpen: boolean }): VNode {
  const kindOf = (column: number): string | undefined => (column < reading.labels ? undefined : "number");
  return (
    <details class="more reading" open={isOpen || notes.length > 0}>
      <summary>
        {reading.title}: {facts}
      </summary>
      <table>
        <thead>
          <tr>
            {reading.columns.map((heading, column) => (
              <th key={heading} scope="col" class={kindOf(column)}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {reading.rows.map((cells, row) => (
            <tr key={row}>
              {cells.map((cell, column) => (
                <td key={column} class={kindOf(column)}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {notes.map((note) => (
        <p key={note} class="problem">
          {note}
        </p>
      ))}
    </details>
  );
}

interface ListDialogProps {
  readonly title: string;
  readonly list: Signal<PastedList>;
  children(army: ReadList): VNode;
}

/** Takes a list, pasted or from a file, and shows what can be done with it once it is read. */
export function ListDialog({ title, list, children }: ListDialogProps): VNode {
  const source = list.value;
  const isEmpty = typeof source === "string" && source.trim() === "";
  const chooser = useRef<HTMLInputElement>(null);
  const [read, setRead] = useState<{ source: PastedList; outcome: ReadList | Error }>();
  useEffect(() => {
    const show = (outcome: ReadList | Error): void => setRead({ source, outcome });
    const timer = setTimeout(
      () =>
        isEmpty ||
        contentOf(source)
          .then((content) => services().readList(content))
          .then(show, show),
      TYPING_MS,
    );
    return () => clearTimeout(timer);
  }, [source]);
  const outcome = read?.source === source ? read.outcome : undefined;
  return (
    <Dialog title={title}>
      <textarea
        aria-label="Army list"
        aria-invalid={outcome instanceof Error}
        class={isEmpty ? undefined : "filled"}
        placeholder={typeof source === "string" ? FORMATS : source.name}
        autofocus={isEmpty}
        spellcheck={false}
        value={typeof source === "string" ? source : ""}
        onInput={({ currentTarget }) => (list.value = currentTarget.value)}
      />
      <Button look="quiet" label="Open a list's file" icon={FolderOpen} onClick={() => chooser.current?.click()} />
      <input
        ref={chooser}
        type="file"
        aria-label="List file"
        hidden
        onChange={({ currentTarget }) => (list.value = currentTarget.files?.[0] ?? source)}
      />
      <div class="options">
        {outcome instanceof Error && <p class="problem">{outcome.message}</p>}
        {outcome && !(outcome instanceof Error) && children(outcome)}
        {!outcome && !isEmpty && <p class="muted">Reading the list…</p>}
      </div>
    </Dialog>
  );
}
