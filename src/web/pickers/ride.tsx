import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { fold } from "../../scenario/names.ts";
import type { Load, Lookup } from "../analysis/catalogue.ts";
import { services } from "../analysis/client.ts";
import type { Option } from "../analysis/option.ts";
import { closeDialog, Dialog, dialog } from "../controls/dialog.tsx";
import { armyIn, armyOfUnit } from "../document/army.ts";
import { type Mapping, type Path, pathKey, transportPaths, valueAt } from "../document/data.ts";
import { ridersOf, takeRide } from "../document/rides.ts";
import { addNamed } from "../document/units.ts";
import { data, edit } from "../state.ts";
import { tellOfDropped } from "../table/board.ts";
import { regroup } from "../table/sizes.ts";
import { lookUp } from "./lookups.tsx";
import { Search } from "./search.tsx";

const TITLES = ["Your faction", "Your transport", "Who rides in it?", "Who leads them?"];

const NO_LEADER: Option = { value: "", label: "No leader" };

function lookupAfter([faction, transport, unit]: readonly Option[]): Lookup {
  if (!faction) return { kind: "factions" };
  if (!transport) return { kind: "transports", faction: faction.value };
  const army = { faction: faction.value, datasheets: [] };
  const load = { faction: faction.value, transport: { datasheet: transport.value } };
  return unit?.fields ? { kind: "leaders", army, load, unit: unit.fields } : { kind: "units", army, load };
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
    const ride = { faction: faction.value, transport: { datasheet: transport.value }, passengers };
    edit((draft) => tellOfDropped(takeRide(draft, ride)));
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

/** Your first transport, with all who are in it but one. */
function loadWithout(unit?: Path): Load | undefined {
  const [hull] = transportPaths(data.value);
  const without = (path: Path, keys: readonly string[]): Mapping =>
    Object.fromEntries(Object.entries(valueAt(data.value, path) ?? {}).filter(([key]) => !keys.includes(fold(key))));
  const others = ridersOf(data.value).filter(([, index]) => index !== unit?.[1]);
  return (
    hull && {
      faction: valueAt(data.value, ["faction"]),
      transport: without(hull, ["at", "reserves"]),
      passengers: others.map((rider) => without(rider, ["in"])),
    }
  );
}

export function pickUnit(): void {
  lookUp("Add a unit", { kind: "units", army: armyIn(data.value, false), load: loadWithout() }, ({ fields = {} }) =>
    edit((draft) => addNamed(draft, "passengers", fields)),
  );
}

export function pickLeader(at: Path): void {
  const isRiding = ridersOf(data.value).some((rider) => pathKey(rider) === pathKey(at));
  const unit = { ...(valueAt(data.value, at) as Mapping), in: undefined };
  const load = isRiding ? loadWithout(at) : undefined;
  lookUp("Add a leader", { kind: "leaders", army: armyOfUnit(data.value, at), unit, load }, ({ value }) =>
    edit((draft) => {
      regroup(draft, at);
      draft.append([...at, "leaders"], value);
    }),
  );
}
