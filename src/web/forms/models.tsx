import { Plus } from "lucide-preact";
import type { VNode } from "preact";
import type { UnitSetup } from "../../games/warhammer/setup.ts";
import { Button, RemoveButton } from "../controls/button.tsx";
import { itemsAt, nameAt, type Path, textAt, valueAt } from "../document/data.ts";
import { pickLeader } from "../pickers/ride.tsx";
import { data, edit } from "../state.ts";
import { regroup } from "../table/sizes.ts";
import { More } from "./card.tsx";
import { type FieldSpec, Fields } from "./field.tsx";
import { sizeText } from "./hints.ts";
import { Loadout } from "./loadout.tsx";
import { Problems } from "./problems.tsx";
import { Enhancement } from "./side.tsx";

const MODEL: readonly FieldSpec[] = [
  { key: "name", label: "Model", kind: "name" },
  { key: "character", label: "Character", kind: "flag" },
  { key: "count", label: "Count", kind: "number", hint: "1" },
  { key: "wounds", label: "Wounds", kind: "number", hint: "1" },
  { key: "base", label: "Base" },
  { key: "points", label: "Points each", kind: "number", hint: "0" },
];

const MODEL_MORE: readonly FieldSpec[] = [
  { key: "slots", label: "Slots each", kind: "number", hint: "1" },
  { key: "woundsLeft", label: "Wounds left", kind: "number", hint: "all" },
  { key: "invulnerable", label: "Invulnerable", kind: "number", hint: "as unit" },
  { key: "feelNoPain", label: "Feel No Pain", kind: "number", hint: "as unit" },
];

function removing(unit: Path, at: Path): () => void {
  return () =>
    edit((draft) => {
      regroup(draft, unit);
      draft.set(at, undefined);
    });
}

/** The kinds of model that a unit lists. */
export function OwnModels({ unit }: { unit: Path }): VNode {
  const models = itemsAt(data.value, [...unit, "models"]);
  const add = (): void =>
    edit((draft) => {
      regroup(draft, unit);
      draft.append([...unit, "models"], { name: "Leader", character: true, wounds: 4, base: "40mm" });
    });
  return (
    <>
      {models.map((at, index) => (
        <div key={index} class="part">
          <Problems at={at} />
          <div class="fields">
            <Fields at={at} specs={MODEL} />
          </div>
          <More>
            <Fields at={at} specs={MODEL_MORE} />
          </More>
          {valueAt(data.value, [...at, "weapons"]) !== undefined && <Loadout at={at} label="Its own weapons" />}
          {models.length > 1 && (
            <RemoveButton label={`Remove ${nameAt(data.value, at) ?? "these models"}`} onClick={removing(unit, at)} />
          )}
        </div>
      ))}
      <Button look="quiet" label="Add a leader or other models" icon={Plus} onClick={add} />
    </>
  );
}

/** A datasheet's models, and its leaders. */
export function Leaders({ unit, asRead }: { unit: Path; asRead?: UnitSetup }): VNode {
  return (
    <>
      <ul class="roster">
        {asRead?.models.map(({ name, count, wounds, footprint }, index) => (
          <li key={index}>{`${count} × ${name}, ${wounds} W, ${sizeText(footprint)}`}</li>
        ))}
      </ul>
      {itemsAt(data.value, [...unit, "leaders"]).map((at, index) => {
        const name = textAt(data.value, at) ?? nameAt(data.value, at) ?? "Leader";
        return (
          <div key={index} class="part">
            <strong>{name}</strong>
            <Loadout at={at} label="Its weapons" />
            <Enhancement at={at} bearer={name} />
            <RemoveButton label={`Remove ${name}`} onClick={removing(unit, at)} />
          </div>
        );
      })}
      <Problems at={[...unit, "leaders"]} />
      <Button look="quiet" label="Add a leader" icon={Plus} onClick={() => pickLeader(unit)} />
    </>
  );
}
