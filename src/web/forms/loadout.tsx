import { Minus, Plus } from "lucide-preact";
import type { VNode } from "preact";
import { isMapping } from "../../scenario/document.ts";
import { numberIn } from "../../scenario/fields.ts";
import { services } from "../analysis/client.ts";
import type { Carried } from "../analysis/loadouts.ts";
import { useService } from "../analysis/use-service.ts";
import { Button } from "../controls/button.tsx";
import { armyOfUnit } from "../document/army.ts";
import { isSameName, listAt, type Path, textAt, valueAt } from "../document/data.ts";
import { spellOutLeader } from "../document/units.ts";
import { data, edit } from "../state.ts";
import { writtenSize } from "../table/sizes.ts";
import { Fold } from "./card.tsx";
import { Problems } from "./problems.tsx";
import { Weapons } from "./weapons.tsx";

/** It may be written as counts, or as names that each count once. */
function wargearAt(unit: Path): Record<string, number> {
  const written = valueAt(data.value, [...unit, "wargear"]);
  const counts = isMapping(written)
    ? Object.entries(written)
    : listAt(data.value, [...unit, "wargear"]).map((name) => [name, 1]);
  return Object.fromEntries(counts.map(([name, count]) => [name, numberIn(count) ?? 0]));
}

function numbersInWords({
  profile,
  range,
  attacks,
  skill,
  strength,
  ap,
  damage,
  abilities,
}: Carried["profiles"][number]): string {
  const numbers = [
    range === "melee" ? "Melee" : `${range}″`,
    `A\u00a0${attacks}`,
    skill && `${skill}+`,
    `S\u00a0${strength}`,
    `AP\u00a0${ap}`,
    `D\u00a0${damage}`,
  ];
  return (profile ? `${profile}: ` : "") + [...numbers, ...abilities].filter(Boolean).join(", ");
}

/** Every weapon of a datasheet, with how many the unit has. One more takes the place of whatever it replaces. */
function Wargear({ at, datasheet }: { at: Path; datasheet: string }): VNode {
  const wargear = wargearAt(at);
  const armed = { army: armyOfUnit(data.value, at), datasheet, count: writtenSize(data.value, at), wargear };
  const carried = useService(datasheet, armed, (unit) => services().loadout(unit));
  const change =
    ({ name, count }: Carried, by: number) =>
    (): void =>
      edit((draft) => {
        const key = Object.keys(wargear).find((each) => isSameName(each, name)) ?? name;
        spellOutLeader(draft, at);
        draft.set([...at, "wargear"], { ...wargear, [key]: Math.max(0, (wargear[key] ?? count) + by) });
      });
  const reset = (): void => edit((draft) => draft.set([...at, "wargear"], undefined));
  return (
    <>
      <ul class="loadout">
        {carried?.map((weapon) => (
          <li key={weapon.name} class={weapon.count > 0 ? undefined : "unused"}>
            <p>
              {weapon.name}
              {weapon.profiles.map((profile, index) => (
                <small key={index}>{numbersInWords(profile)}</small>
              ))}
            </p>
            <Button
              look="icon"
              label={`One ${weapon.name} fewer`}
              icon={Minus}
              disabled={weapon.count === 0}
              onClick={change(weapon, -1)}
            />
            <output aria-label={weapon.name}>{weapon.count}</output>
            <Button look="icon" label={`One ${weapon.name} more`} icon={Plus} onClick={change(weapon, 1)} />
          </li>
        ))}
      </ul>
      {Object.keys(wargear).length > 0 && <Button look="quiet" label="Back to the usual weapons" onClick={reset} />}
    </>
  );
}

/** The weapons of a unit, a transport or a leader: its datasheet's, unless it has its own. */
export function Loadout({ at, label = "Weapons" }: { at: Path; label?: string }): VNode {
  const datasheet = textAt(data.value, at) ?? textAt(data.value, [...at, "datasheet"]);
  const isOwn = datasheet === undefined || valueAt(data.value, [...at, "weapons"]) !== undefined;
  return (
    <>
      <Problems at={[...at, "wargear"]} />
      <Fold label={label}>
        {isOwn ? <Weapons at={[...at, "weapons"]} isCarried /> : <Wargear at={at} datasheet={datasheet} />}
      </Fold>
    </>
  );
}
