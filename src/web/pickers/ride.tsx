import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Lookup, Option } from "../analysis/catalogue.ts";
import { services } from "../analysis/client.ts";
import { closeDialog, Dialog, dialog } from "../controls/dialog.tsx";
import { type Path, textAt, transportPaths } from "../document/data.ts";
import { ridersOf, takeRide } from "../document/rides.ts";
import { data, edit } from "../state.ts";
import { lookUp } from "./lookups.tsx";
import { Search } from "./search.tsx";

const TITLES = ["Your faction", "Your transport", "Who rides in it?", "Who leads them?"];

const NO_LEADER: Option = { value: "", label: "No leader" };

function lookupAfter([faction, transport, unit]: readonly Option[]): Lookup {
  if (!faction) return { kind: "factions" };
  if (!transport) return { kind: "transports", faction: faction.value };
  const ride = { faction: faction.value, transport: transport.value };
  return unit
    ? { kind: "leaders", ...ride, unit: [unit.value, Number(unit.fields?.count)] }
    : { kind: "units", ...ride };
}

/** Faction, transport, unit and leader in turn. Nothing changes until the last is picked. */
function RidePicker(): VNode {
  const [picked, setPicked] = useState<readonly Option[]>([]);
  const lookup = lookupAfter(picked);
  const load = async (): Promise<Option[]> => [
    ...(lookup.kind === "leaders" ? [NO_LEADER] : []),
    ...(await services().options(lookup)),
  ];
  const finish = (leader: Option): void => {
    const [faction, transport, unit] = picked;
    const passengers = [{ ...unit.fields, leaders: leader === NO_LEADER ? undefined : [leader.value] }];
    closeDialog();
    edit((draft) => takeRide(draft, { faction: faction.value, transport: { datasheet: transport.value }, passengers }));
  };
  const onPick = lookup.kind === "leaders" ? finish : (option: Option): void => setPicked([...picked, option]);
  return (
    <Dialog title={TITLES[picked.length]} onBack={picked.length > 0 ? () => setPicked(picked.slice(0, -1)) : undefined}>
      {picked.length > 0 && <p class="muted">{picked.map(({ label }) => label).join(" › ")}</p>}
      <Search key={picked.length} load={load} onPick={onPick} />
    </Dialog>
  );
}

export function pickRide(): void {
  dialog.value = <RidePicker />;
}

/** The scenario's faction and, if it is of that faction, its first transport's datasheet. */
function army(): { faction?: string; transport?: string } {
  const [hull = ["transport"]] = transportPaths(data.value);
  const faction = textAt(data.value, ["faction"]);
  const isOwn = faction !== undefined && textAt(data.value, [...hull, "faction"]) === undefined;
  return { faction, transport: isOwn ? textAt(data.value, [...hull, "datasheet"]) : undefined };
}

export function pickUnit(): void {
  lookUp("Add a unit", { kind: "units", ...army() }, ({ fields }) =>
    edit((draft) => draft.append(["passengers"], fields)),
  );
}

export function pickLeader(unit: Path): void {
  const [name = "", count, faction] = ["datasheet", "count", "faction"].map((key) =>
    textAt(data.value, [...unit, key]),
  );
  const isRiding = ridersOf(data.value).some(([, index]) => index === unit[1]);
  const where = faction === undefined && isRiding ? army() : { faction: faction ?? army().faction };
  lookUp("Add a leader", { kind: "leaders", ...where, unit: [name, Number(count) || undefined] }, ({ value }) =>
    edit((draft) => draft.append([...unit, "leaders"], value)),
  );
}
