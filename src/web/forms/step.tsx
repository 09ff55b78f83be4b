import { ArrowDown, ArrowUp, Plus, Search, X } from "lucide-preact";
import type { VNode } from "preact";
import { capitalised, spelledOut } from "../../core/words/text.ts";
import { Button } from "../controls/button.tsx";
import { isSameName, itemsAt, type Path, textAt, valueAt } from "../document/data.ts";
import type { Draft } from "../document/draft.ts";
import { setOption, spellOutPlays, stepOf } from "../document/steps.ts";
import { pickWeapon } from "../pickers/lookups.tsx";
import { data, edit } from "../state.ts";
import { FORMATIONS } from "../table/moves.ts";
import { FORMATION_FIELDS } from "./battlefield.tsx";
import { InYaml, More } from "./card.tsx";
import { Field, type FieldSpec, Fields } from "./field.tsx";
import { Problems } from "./problems.tsx";
import { LASCANNONS, type VerbForm } from "./verbs.ts";

const WEAPON: readonly FieldSpec[] = [
  { key: "name", label: "Weapon", kind: "name" },
  { key: "count", label: "How many", kind: "number", hint: "1" },
  { key: "attacks", label: "Attacks" },
  { key: "skill", label: "Skill", kind: "number" },
  { key: "strength", label: "Strength", kind: "number" },
  { key: "ap", label: "AP", kind: "number" },
  { key: "damage", label: "Damage" },
  { key: "abilities", label: "Abilities", kind: "words", hint: "Lethal Hits, Melta 2", wide: true },
];

/** The plays that a scenario runs by default are written into it by the first change to them. */
export function editPlays(change: (draft: Draft) => void, gesture?: unknown): void {
  edit((draft) => {
    spellOutPlays(draft);
    change(draft);
  }, gesture);
}

/** A datasheet's weapon shows only what the datasheet does not say. */
function Weapon({ at }: { at: Path }): VNode {
  const named = ["datasheet", "profile", "unit"].flatMap((key) => textAt(data.value, [...at, key]) ?? []);
  return (
    <div class="part">
      {named.length > 0 && <strong>{named.join(", ")}</strong>}
      <Problems at={at} />
      <div class="fields">
        <Fields at={at} specs={named.length > 0 ? WEAPON.filter(({ key }) => key === "count") : WEAPON} />
      </div>
      <Button
        look="quiet"
        label="Remove this weapon"
        icon={X}
        onClick={() => edit((draft) => draft.set(at, undefined))}
      />
    </div>
  );
}

function Weapons({ at }: { at: Path }): VNode {
  return (
    <>
      {itemsAt(data.value, at).map((weapon, index) => (
        <Weapon key={index} at={weapon} />
      ))}
      <div class="row wrap">
        <Button look="quiet" label="Find a weapon" icon={Search} onClick={() => pickWeapon(at)} />
        <Button
          look="quiet"
          label="Type a weapon"
          icon={Plus}
          onClick={() => edit((draft) => draft.append(at, LASCANNONS))}
        />
      </div>
    </>
  );
}

interface StepProps {
  readonly list: Path;
  readonly index: number;
  readonly count: number;
  readonly written: unknown;
  readonly forms: Readonly<Record<string, VerbForm>>;
}

export function StepForm({ list, index, count, written, forms }: StepProps): VNode {
  const at = [...list, index];
  const { verb, options } = stepOf(written);
  const form = valueAt(forms, [verb]) as VerbForm | undefined;
  const fields = (specs: readonly FieldSpec[] = []): VNode[] =>
    specs.map(({ key, ...look }) => (
      <Field
        key={key}
        {...look}
        path={[...at, verb, key]}
        value={valueAt(options, [key])}
        onValue={(value, gesture) => editPlays((draft) => setOption(draft, at, key, value), gesture)}
      />
    ));
  const formation = FORMATIONS.find((kind) => valueAt(options, [kind]) !== undefined);
  const swap = (other: number) => (): void => editPlays((draft) => draft.swap(list, index, other));
  const isInUse = form?.more.some(({ key }) => valueAt(options, [key]) !== undefined);
  const shown = [...[...(form?.main ?? []), ...(form?.more ?? [])].map(({ key }) => key), ...FORMATIONS, "weapons"];
  const others = Object.entries(options).filter(([key]) => !shown.some((each) => isSameName(each, key)));
  return (
    <li class="step">
      <header>
        <h4>{form?.title ?? capitalised(spelledOut(verb))}</h4>
        <Button
          look="icon"
          label={`Move step ${index + 1} up`}
          icon={ArrowUp}
          disabled={index === 0}
          onClick={swap(index - 1)}
        />
        <Button
          look="icon"
          label={`Move step ${index + 1} down`}
          icon={ArrowDown}
          disabled={index === count - 1}
          onClick={swap(index + 1)}
        />
        <Button
          look="icon"
          label={`Remove step ${index + 1}`}
          icon={X}
          onClick={() => editPlays((draft) => draft.set(at, undefined))}
        />
      </header>
      <Problems at={at} />
      <InYaml lead="Also" entries={others} />
      <div class="fields">
        {fields(form?.main)}
        {formation && <Fields at={[...at, verb, formation]} specs={FORMATION_FIELDS[formation]} />}
      </div>
      {form && form.more.length > 0 && <More label={isInUse ? "Options (set)" : "Options"}>{fields(form.more)}</More>}
      {isSameName(verb, "attack") && <Weapons at={[...at, verb, "weapons"]} />}
    </li>
  );
}
