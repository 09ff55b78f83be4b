import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ArmyRides } from "../analysis/catalogue.ts";
import { services } from "../analysis/client.ts";
import { takeRide } from "../document/rides.ts";
import { closeDialog, Dialog, dialog } from "../shell/dialog.tsx";
import { edit } from "../state.ts";

const TYPING_MS = 200;

/** Kept while the page is open, so that another ride can be picked from the same list. */
const list = signal("");

function Rides({ army: { faction, rides, misfits, unresolved, notes } }: { army: ArmyRides }): VNode {
  return (
    <>
      <p class="muted" role="status">
        {rides.length > 0 ? `${faction}: pick a ride.` : `${faction}: no unit in this list has a transport to ride in.`}
      </p>
      {unresolved.length > 0 && <p class="problem">Not recognised: {unresolved.join(", ")}.</p>}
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
      {notes.map((note) => (
        <p key={note} class="muted">
          {note}
        </p>
      ))}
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

function ArmyPicker(): VNode {
  const text = list.value;
  const [read, setRead] = useState<{ text: string; outcome: ArmyRides | Error }>();
  useEffect(() => {
    const show = (outcome: ArmyRides | Error): void => setRead({ text, outcome });
    const timer = setTimeout(() => text.trim() && services().rides(text).then(show, show), TYPING_MS);
    return () => clearTimeout(timer);
  }, [text]);
  const outcome = read?.text === text ? read.outcome : undefined;
  return (
    <Dialog title="Paste your army list">
      <textarea
        aria-label="Army list"
        aria-invalid={outcome instanceof Error}
        placeholder="An export of the official app, New Recruit, WTC or ListForge"
        autofocus
        spellcheck={false}
        value={text}
        onInput={({ currentTarget }) => (list.value = currentTarget.value)}
      />
      <div class="options">
        {outcome instanceof Error ? <p class="problem">{outcome.message}</p> : outcome && <Rides army={outcome} />}
        {!outcome && text.trim() && <p class="muted">Reading the list…</p>}
      </div>
    </Dialog>
  );
}

export function pasteArmy(): void {
  dialog.value = <ArmyPicker />;
}
