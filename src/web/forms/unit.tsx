import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { headcount } from "../../games/warhammer/models.ts";
import type { UnitRef, UnitSetup } from "../../games/warhammer/setup.ts";
import { listAt, type Path, textAt, valueAt } from "../document/data.ts";
import { data, edit } from "../state.ts";
import { unitAsRead } from "../table/board.ts";
import { resize, writtenSize } from "../table/sizes.ts";
import { More, NameField } from "./card.tsx";
import { Field, type FieldSpec, Fields } from "./field.tsx";
import { profileHints } from "./hints.ts";
import { Loadout } from "./loadout.tsx";
import { Leaders, OwnModels } from "./models.tsx";
import { Enhancement } from "./side.tsx";
import { sizeSpec } from "./transport.tsx";

const PROFILE: readonly FieldSpec[] = [
  { key: "move", label: "Move", kind: "number" },
  { key: "toughness", label: "Toughness", kind: "number" },
  { key: "save", label: "Save", kind: "number" },
  { key: "leadership", label: "Leadership", kind: "number" },
];

const WOUNDS: readonly FieldSpec[] = [
  { key: "wounds", label: "Wounds each", kind: "number" },
  { key: "woundsLeft", label: "Wounds left", kind: "number", hint: "all" },
];

const MORE: readonly FieldSpec[] = [
  { key: "invulnerable", label: "Invulnerable", kind: "number" },
  { key: "feelNoPain", label: "Feel No Pain", kind: "number" },
  { key: "oc", label: "OC", kind: "number" },
  { key: "startingCount", label: "Started as", kind: "number" },
  { key: "battleShocked", label: "Battle-shocked", kind: "flag" },
  { key: "keywords", label: "Keywords", kind: "words", wide: true },
  { key: "chargeAfter", label: "May charge after: advance, fall back or ingress", kind: "words", wide: true },
];

/** What the whole unit costs, but for its leaders. */
function pointsOf({ models }: UnitSetup, size: number): number {
  const each = models.flatMap(({ count, points }) => new Array<number>(count).fill(points));
  return Math.round(each.slice(0, size).reduce((sum, points) => sum + points, 0));
}

/** Its size and its price, which goes with its size. */
function SizeFields({ at, unit }: { at: Path; unit?: UnitSetup }): VNode {
  const size =
    unit && (writtenSize(data.value, at) ?? headcount(unit.models) - listAt(data.value, [...at, "leaders"]).length);
  // Each keystroke resizes from where the typing began, which may be a size that was never written.
  const unwritten = useRef<number>(undefined);
  if (writtenSize(data.value, at) === undefined) unwritten.current = size;
  const isWhole = unit && size && unit.startingCount === headcount(unit.models);
  return (
    <>
      <Field
        path={[...at, "count"]}
        label="Models"
        kind="number"
        hint={size?.toString()}
        value={valueAt(data.value, [...at, "count"])}
        onValue={(count, gesture) => edit((draft) => resize(draft, at, count, unwritten.current), gesture)}
      />
      <Fields
        at={at}
        specs={[{ key: "points", label: "Points", kind: "number" }]}
        hints={{ points: isWhole ? pointsOf(unit, size) : undefined }}
      />
    </>
  );
}

/** The fields of a unit of either side. `children` say where it is. */
export function UnitFields({ at, id, children }: { at: Path; id: UnitRef; children?: ComponentChildren }): VNode {
  const unit = unitAsRead(id);
  const datasheet = textAt(data.value, [...at, "datasheet"]);
  const isFromDatasheet = datasheet !== undefined;
  const mayBeEnhanced = unit?.models[0].character || valueAt(data.value, [...at, "enhancement"]) !== undefined;
  const listsModels = valueAt(data.value, [...at, "models"]) !== undefined;
  const hints = {
    ...profileHints(unit?.models[0]),
    startingCount: unit?.startingCount,
    chargeAfter: unit && (unit.chargeAfter.join(", ") || "none"),
  };
  const ofEach = listsModels
    ? []
    : [...WOUNDS, ...sizeSpec(at, unit?.models[0].footprint.kind === "rectangle" ? "hull" : "base")];
  return (
    <>
      <div class="fields">
        <NameField of={at} />
        {!listsModels && <SizeFields at={at} unit={unit} />}
        {children}
      </div>
      <div class="fields">
        <Fields at={at} specs={[...PROFILE, ...(isFromDatasheet ? [] : ofEach)]} hints={hints} />
      </div>
      {unit?.isObstacle && (
        <p class="muted">With no Toughness it is only an obstacle: it never acts, and cannot be hurt.</p>
      )}
      <More>
        <Fields at={at} specs={[...(isFromDatasheet ? ofEach : []), ...MORE]} hints={hints} />
      </More>
      <Loadout at={at} />
      {datasheet && mayBeEnhanced && <Enhancement at={at} bearer={datasheet} />}
      {isFromDatasheet ? <Leaders unit={at} asRead={unit} /> : listsModels && <OwnModels unit={at} />}
    </>
  );
}
