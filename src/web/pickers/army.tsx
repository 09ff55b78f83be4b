import { signal } from "@preact/signals";
import { FolderOpen } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { counted } from "../../core/words/text.ts";
import { LIMITS } from "../../scenario/limits.ts";
import type { ArmyRides } from "../analysis/catalogue.ts";
import { services } from "../analysis/client.ts";
import { Button } from "../controls/button.tsx";
import { closeDialog, Dialog, dialog } from "../controls/dialog.tsx";
import { takeRide } from "../document/rides.ts";
import { edit } from "../state.ts";

const TYPING_MS = 200;
const FORMATS = "An export of the official app, New Recruit, ListForge, WarOrgan, Ironbuilt or Warmind";

/** Kept while the page is open, so that another ride can be picked from the same list. */
const list = signal<string | File>("");

function Reading({ army: { facts, reading, notes } }: { army: ArmyRides }): VNode {
  const kindOf = (column: number): string | undefined => (column < reading.labels ? undefined : "number");
  return (
    <details class="more reading" open>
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

function statusOf({ rides, isWhole }: ArmyRides): string {
  if (rides.length > 0) return `Check what was read, then pick from the ${counted(rides.length, "ride")} below it.`;
  return isWhole
    ? "No unit in this list has a transport to ride in."
    : "There is no ride among the units that were read.";
}

function Rides({ army: { rides, misfits } }: { army: ArmyRides }): VNode {
  return (
    <>
      {rides.map(({ name, note, ride }, index) => {
        const pick = (): void => {
          closeDialog();
          edit((draft) => takeRide(draft, ride));
        };
        return (
          <button key={index} type="button" onClick={pick}>
            {name} <small>{note}</small>
          </button>
        );
      })}
      {misfits.length > 0 && (
        <details class="more">
          <summary>Why the others do not fit</summary>
          {misfits.map((reason, index) => (
            <p key={index} class="muted">
              {reason}
            </p>
          ))}
        </details>
      )}
    </>
  );
}

async function ridesIn(source: string | File): Promise<ArmyRides> {
  if (typeof source === "string") return services().rides(source);
  // One byte past the limit is enough for the file to be refused.
  return services().rides(new Uint8Array(await source.slice(0, LIMITS.bytes + 1).arrayBuffer()));
}

function ArmyPicker(): VNode {
  const source = list.value;
  const isEmpty = typeof source === "string" && source.trim() === "";
  const chooser = useRef<HTMLInputElement>(null);
  const [read, setRead] = useState<{ source: string | File; outcome: ArmyRides | Error }>();
  useEffect(() => {
    const show = (outcome: ArmyRides | Error): void => setRead({ source, outcome });
    const timer = setTimeout(() => isEmpty || ridesIn(source).then(show, show), TYPING_MS);
    return () => clearTimeout(timer);
  }, [source]);
  const outcome = read?.source === source ? read.outcome : undefined;
  return (
    <Dialog title="Paste your army list">
      <textarea
        aria-label="Army list"
        aria-invalid={outcome instanceof Error}
        class={isEmpty ? undefined : "filled"}
        placeholder={typeof source === "string" ? FORMATS : source.name}
        autofocus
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
        {outcome && !(outcome instanceof Error) && (
          <>
            <p class="muted" role="status">
              {statusOf(outcome)}
            </p>
            <Reading army={outcome} />
            <Rides army={outcome} />
          </>
        )}
        {!outcome && !isEmpty && <p class="muted">Reading the list…</p>}
      </div>
    </Dialog>
  );
}

export function pasteArmy(): void {
  dialog.value = <ArmyPicker />;
}
