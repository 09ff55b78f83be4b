import type { Lookup } from "../analysis/catalogue.ts";
import { services } from "../analysis/client.ts";
import type { Option } from "../analysis/option.ts";
import { closeDialog, Dialog, dialog } from "../controls/dialog.tsx";
import { type Mapping, type Path, textAt, valueAt } from "../document/data.ts";
import { renaming } from "../document/units.ts";
import { isWide } from "../screen.ts";
import { data, edit, tab } from "../state.ts";
import { setup } from "../table/board.ts";
import { centreOfUnit } from "../table/moves.ts";
import { tool } from "../table/tools.ts";
import { Search } from "./search.tsx";

/** Opens a search of the datasheets. */
export function lookUp(title: string, lookup: Lookup, use: (picked: Option) => void): void {
  const onPick = (picked: Option): void => {
    closeDialog();
    use(picked);
  };
  dialog.value = (
    <Dialog title={title}>
      <Search key={title} load={() => services().options(lookup)} onPick={onPick} />
    </Dialog>
  );
}

/** The next tap on the table puts it down. */
export function takeEnemy(name: string, fields: Mapping = {}): void {
  tool.value = { kind: "unit", name, fields };
  if (isWide.value) return;
  tab.value = "table";
  scrollTo(0, 0);
}

export function pickEnemy(): void {
  lookUp("Add an enemy unit", { kind: "units" }, ({ label, fields }) => takeEnemy(label, fields));
}

/** Another datasheet stands where the unit stood, and plays its part. */
export function pickReplacement(unit: Path): void {
  lookUp("Which datasheet?", { kind: "units" }, ({ fields }) => {
    const standing = setup.value?.[unit[0] as "enemies" | "friends"][Number(unit[1])];
    const at = standing && centreOfUnit(standing);
    const [inside, facing, detachment] = ["in", "facing", "detachment"].map((key) =>
      valueAt(data.value, [...unit, key]),
    );
    edit((draft) => renaming(draft, unit, () => draft.set(unit, { ...fields, at, in: inside, facing, detachment })));
  });
}

export function pickWeapon(weapons: Path): void {
  lookUp("Whose weapon?", { kind: "units" }, ({ value: unit, fields: bearer }) => {
    const army = { faction: textAt(bearer, ["faction"]), datasheets: [] };
    lookUp("Which weapon?", { kind: "weapons", unit, army }, ({ fields }) =>
      edit((draft) => draft.append(weapons, fields)),
    );
  });
}
