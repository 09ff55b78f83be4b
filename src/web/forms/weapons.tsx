import { Plus, Search } from "lucide-preact";
import type { VNode } from "preact";
import { services } from "../analysis/client.ts";
import { useService } from "../analysis/use-service.ts";
import { Button, RemoveButton } from "../controls/button.tsx";
import { armyOfUnit } from "../document/army.ts";
import { isSameName, itemsAt, type Mapping, type Path, textAt } from "../document/data.ts";
import { pickWeapon } from "../pickers/lookups.tsx";
import { data, edit } from "../state.ts";
import { type FieldSpec, Fields } from "./field.tsx";
import { Problems } from "./problems.tsx";

export const LASCANNONS: Mapping = {
  name: "Lascannon",
  count: 4,
  attacks: 1,
  skill: "3+",
  strength: 12,
  ap: -3,
  damage: "D6+1",
};
const RIFLE: Mapping = { name: "Rifle", range: 24, attacks: 1, skill: "3+", strength: 4, ap: 0, damage: 1 };

const NAME: FieldSpec = { key: "name", label: "Weapon", kind: "name" };
const RANGE: FieldSpec = { key: "range", label: "Range, or melee" };
const NUMBERS: readonly FieldSpec[] = [
  { key: "attacks", label: "Attacks" },
  { key: "skill", label: "Skill", kind: "number" },
  { key: "strength", label: "Strength", kind: "number" },
  { key: "ap", label: "AP", kind: "number" },
  { key: "damage", label: "Damage" },
  { key: "abilities", label: "Abilities, such as Lethal Hits or Melta 2", kind: "words", hint: "none", wide: true },
];

/** The numbers of a weapon that is named from a datasheet. */
function useDatasheetNumbers(at: Path): Mapping | undefined {
  const [weapon, profile, unit, faction] = ["datasheet", "profile", "unit", "faction"].map((key) =>
    textAt(data.value, [...at, key]),
  );
  const datasheet = unit ?? textAt(data.value, [...at.slice(0, -2), "datasheet"]);
  const army = faction ? { faction, datasheets: [] } : armyOfUnit(data.value, at);
  const request = weapon && datasheet ? { army, datasheet } : undefined;
  const profiles = useService(`${datasheet}`, request, (armed) => services().loadout(armed))?.find(({ name }) =>
    isSameName(name, weapon),
  )?.profiles;
  const numbers = profiles?.find((each) => profiles.length === 1 || isSameName(each.profile, profile ?? "Standard"));
  return numbers && { ...numbers, skill: numbers.skill && `${numbers.skill}+` };
}

function Weapon({ at, isCarried }: { at: Path; isCarried: boolean }): VNode {
  const numbers = useDatasheetNumbers(at);
  const named = ["datasheet", "profile", "unit"].flatMap((key) => textAt(data.value, [...at, key]) ?? []);
  const count: FieldSpec = {
    key: "count",
    label: isCarried ? "Each model has" : "How many",
    kind: "number",
    hint: "1",
  };
  // Until the datasheet has answered, an empty field does not mean "none".
  const rest = named.length > 0 && !numbers ? NUMBERS.map((spec) => ({ ...spec, hint: undefined })) : NUMBERS;
  return (
    <div class="part">
      {named.length > 0 && <strong>{named.join(", ")}</strong>}
      <Problems at={at} />
      <div class="fields">
        <Fields
          at={at}
          specs={[...(named.length > 0 ? [] : [NAME]), count, ...(isCarried ? [RANGE] : []), ...rest]}
          hints={numbers}
        />
      </div>
      <RemoveButton look="quiet" label="Remove this weapon" onClick={() => edit((draft) => draft.set(at, undefined))} />
    </div>
  );
}

/** Those of an attack or, if `isCarried`, of each model of a unit. */
export function Weapons({ at, isCarried = false }: { at: Path; isCarried?: boolean }): VNode {
  const type = (): void => edit((draft) => draft.append(at, isCarried ? RIFLE : LASCANNONS));
  return (
    <>
      {itemsAt(data.value, at).map((weapon, index) => (
        <Weapon key={index} at={weapon} isCarried={isCarried} />
      ))}
      <div class="row wrap">
        <Button look="quiet" label="Find a weapon" icon={Search} onClick={() => pickWeapon(at)} />
        <Button look="quiet" label="Type a weapon" icon={Plus} onClick={type} />
      </div>
    </>
  );
}
