import type { Lookup, Option } from "../analysis/catalogue.ts";
import { services } from "../analysis/client.ts";
import { closeDialog, Dialog, dialog } from "../controls/dialog.tsx";
import { nameAt, type Path, unusedName } from "../document/data.ts";
import { type Draft, edited } from "../document/draft.ts";
import { allNames, renaming } from "../document/references.ts";
import { edit, notice, text } from "../state.ts";
import { standClear } from "../table/room.ts";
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

/** A layout is the whole table's terrain, so it takes the place of any other. */
async function layOut({ value, label }: Option): Promise<void> {
  const change = (draft: Draft): void => {
    draft.set(["terrain"], undefined);
    draft.set(["layout"], value);
  };
  const before = text.value;
  const setup = await services().setupOf(edited(before, change));
  edit((draft) => {
    change(draft);
    const hasMoved = setup && text.value === before && standClear(draft, setup);
    notice.value = {
      text: `The terrain is now ${label}.${hasMoved ? " Models that stood on it were moved off." : ""}`,
    };
  });
}

export function pickLayout(): void {
  lookUp("Tournament layout", { kind: "layouts" }, layOut);
}

/** The models stay where they are. */
export function pickEnemy(unit: Path): void {
  const replaced = ["datasheet", "faction", "base", "hull", "outline", "oc", "keywords"];
  lookUp("Which datasheet?", { kind: "units" }, ({ value, fields }) =>
    edit((draft) =>
      renaming(draft, unit, () => {
        const others = allNames(draft.data).filter((name) => name !== nameAt(draft.data, unit));
        draft.set([...unit, "name"], unusedName(value, others));
        for (const key of replaced) draft.set([...unit, key], fields?.[key]);
      }),
    ),
  );
}

export function pickWeapon(weapons: Path): void {
  lookUp("Who is shooting?", { kind: "units" }, ({ value: unit, fields: shooter }) =>
    lookUp("With what?", { kind: "weapons", unit, faction: String(shooter?.faction) }, ({ fields }) =>
      edit((draft) => draft.append(weapons, fields)),
    ),
  );
}
