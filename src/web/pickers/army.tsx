import type { VNode } from "preact";
import { counted } from "../../core/words/text.ts";
import type { ReadList } from "../analysis/armies.ts";
import type { Option } from "../analysis/option.ts";
import { closeDialog, dialog } from "../controls/dialog.tsx";
import { takeRide } from "../document/rides.ts";
import { edit } from "../state.ts";
import { tellOfDropped } from "../table/board.ts";
import { ArmyPlan } from "./army-plan.tsx";
import { ListDialog, Reading } from "./list-dialog.tsx";
import { enemyList, ownList } from "./lists.ts";
import { takeEnemy } from "./lookups.tsx";

function statusOf({ rides, isWhole }: ReadList): string {
  if (rides.length > 0) return `Check what was read, then pick from the ${counted(rides.length, "ride")} below it.`;
  return isWhole
    ? "No unit in this list has a transport to ride in."
    : "There is no ride among the units that were read.";
}

function Rides({ army: { rides, misfits } }: { army: ReadList }): VNode {
  return (
    <>
      {rides.map(({ name, note, ride }, index) => {
        const pick = (): void => {
          closeDialog();
          edit((draft) => tellOfDropped(takeRide(draft, ride)));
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

export function pasteArmy(): void {
  dialog.value = (
    <ListDialog title="Paste your army list" list={ownList}>
      {(army) => (
        <>
          <p class="muted" role="status">
            {statusOf(army)}
          </p>
          <Reading army={army} isOpen />
          {army.rides.length > 0 && <ArmyPlan />}
          <Rides army={army} />
        </>
      )}
    </ListDialog>
  );
}

function Enemies({ army }: { army: ReadList }): VNode {
  const pick = ({ value, fields }: Option): void => {
    closeDialog();
    takeEnemy(value, fields);
  };
  return (
    <>
      <Reading army={army} isOpen={false} />
      {army.units.map((unit, index) => (
        <button key={index} type="button" onClick={() => pick(unit)}>
          {unit.label} <small>{unit.note}</small>
        </button>
      ))}
    </>
  );
}

export function pasteEnemies(): void {
  dialog.value = (
    <ListDialog title="Your opponent's list" list={enemyList}>
      {(army) => <Enemies army={army} />}
    </ListDialog>
  );
}
