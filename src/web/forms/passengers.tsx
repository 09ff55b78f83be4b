import { Plus, X } from "lucide-preact";
import type { VNode } from "preact";
import type { UnitSetup } from "../../games/warhammer/setup.ts";
import { Button } from "../controls/button.tsx";
import { itemsAt, nameAt, type Path, textAt, transportPaths } from "../document/data.ts";
import { namesIn } from "../document/references.ts";
import { pickLeader } from "../pickers/ride.tsx";
import { data, edit } from "../state.ts";
import { removePiece, setup } from "../table/board.ts";
import { Card, More, NameField } from "./card.tsx";
import { choicesOf, type FieldSpec, Fields } from "./field.tsx";
import { profileHints, sizeText } from "./hints.ts";
import { Problems } from "./problems.tsx";

const UNIT: readonly FieldSpec[] = [
  { key: "move", label: "Move", kind: "number" },
  { key: "toughness", label: "Toughness", kind: "number" },
  { key: "save", label: "Save", kind: "number" },
  { key: "leadership", label: "Leadership", kind: "number" },
];

const MORE: readonly FieldSpec[] = [
  { key: "invulnerable", label: "Invulnerable", kind: "number", hint: "none" },
  { key: "feelNoPain", label: "Feel No Pain", kind: "number", hint: "none" },
  { key: "oc", label: "OC", kind: "number" },
  { key: "startingCount", label: "Started as", kind: "number" },
  { key: "battleShocked", label: "Battle-shocked", kind: "flag" },
  { key: "keywords", label: "Keywords", kind: "words", wide: true },
  { key: "chargeAfter", label: "May charge after", kind: "words", hint: "advance, fall back, ingress", wide: true },
];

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
  ...MORE.slice(0, 2).map((spec) => ({ ...spec, hint: "as unit" })),
];

function OwnModels({ unit }: { unit: Path }): VNode {
  const models = itemsAt(data.value, [...unit, "models"]);
  const leader = { name: "Leader", character: true, wounds: 4, base: "40mm" };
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
          {models.length > 1 && (
            <Button
              look="icon"
              label={`Remove ${nameAt(data.value, at) ?? "these models"}`}
              icon={X}
              onClick={() => edit((draft) => draft.set(at, undefined))}
            />
          )}
        </div>
      ))}
      <Button
        look="quiet"
        label="Add a leader or other models"
        icon={Plus}
        onClick={() => edit((draft) => draft.append([...unit, "models"], leader))}
      />
    </>
  );
}

function Leaders({ unit, resolved }: { unit: Path; resolved?: UnitSetup }): VNode {
  return (
    <>
      <ul class="roster">
        {resolved?.models.map(({ name, count, wounds, footprint }, index) => (
          <li key={index}>{`${count} × ${name}, ${wounds} W, ${sizeText(footprint)}`}</li>
        ))}
      </ul>
      <div class="row wrap">
        {itemsAt(data.value, [...unit, "leaders"]).map((at, index) => {
          const name = textAt(data.value, at) ?? nameAt(data.value, at) ?? "Leader";
          return (
            <span key={index} class="chip">
              {name}
              <Button
                look="icon"
                label={`Remove ${name}`}
                icon={X}
                onClick={() => edit((draft) => draft.set(at, undefined))}
              />
            </span>
          );
        })}
        <Button look="quiet" label="Add a leader" icon={Plus} onClick={() => pickLeader(unit)} />
      </div>
      <Problems at={[...unit, "leaders"]} />
    </>
  );
}

export function PassengersCard({ at, index }: { at: Path; index: number }): VNode {
  const unit = setup.value?.passengers[index];
  const count = (models: UnitSetup["models"] = []): number => models.reduce((sum, each) => sum + each.count, 0);
  const isFromDatasheet = textAt(data.value, [...at, "datasheet"]) !== undefined;
  const hints = {
    ...profileHints(unit?.models[0]),
    count: count(unit?.models) - itemsAt(data.value, [...at, "leaders"]).length || undefined,
    startingCount: unit?.startingCount,
  };
  const riding: FieldSpec = { key: "in", label: "Rides in", choices: choicesOf(namesIn(data.value, "transports")) };
  const size: FieldSpec = { key: "count", label: "Models", kind: "number" };
  const specs = [...(isFromDatasheet ? [size] : []), ...(transportPaths(data.value).length > 1 ? [riding] : [])];
  return (
    <Card
      at={at}
      title={nameAt(data.value, at) ?? unit?.name ?? "Unit"}
      note={unit && `${count(unit.models)} ${"at" in unit.start ? "on foot" : "aboard"}`}
      onRemove={() => removePiece(at)}
    >
      <div class="fields">
        <NameField of={at} />
        <Fields at={at} specs={specs} hints={hints} />
      </div>
      <div class="fields">
        <Fields at={at} specs={UNIT} hints={hints} />
      </div>
      <More>
        <Fields at={at} specs={MORE} hints={hints} />
      </More>
      {isFromDatasheet ? <Leaders unit={at} resolved={unit} /> : <OwnModels unit={at} />}
    </Card>
  );
}
