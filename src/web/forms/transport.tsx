import type { VNode } from "preact";
import { type Path, textAt, valueAt } from "../document/data.ts";
import { namedAt } from "../document/names.ts";
import { data } from "../state.ts";
import { unitAsRead } from "../table/board.ts";
import { Card, More, NameField } from "./card.tsx";
import { type FieldSpec, Fields } from "./field.tsx";
import { transportHints } from "./hints.ts";
import { Loadout } from "./loadout.tsx";

const MAIN: readonly FieldSpec[] = [
  { key: "capacity", label: "Capacity", kind: "number" },
  { key: "move", label: "Move", kind: "number" },
  { key: "toughness", label: "Toughness", kind: "number" },
  { key: "wounds", label: "Wounds", kind: "number" },
  { key: "save", label: "Save", kind: "number" },
  { key: "woundsLeft", label: "Wounds left", kind: "number", hint: "all" },
  { key: "points", label: "Points", kind: "number" },
  { key: "deadlyDemise", label: "Explodes for" },
];

const MORE: readonly FieldSpec[] = [
  { key: "at", label: "Centre x, y", kind: "point", hint: "middle" },
  { key: "facing", label: "Facing °", kind: "number", hint: "0" },
  { key: "invulnerable", label: "Invulnerable", kind: "number" },
  { key: "oc", label: "OC", kind: "number" },
  { key: "firingDeck", label: "Firing Deck", kind: "count" },
  { key: "assaultDisembark", label: "Assault ramp", kind: "flag" },
  { key: "shockDisembark", label: "Out after Advance", kind: "flag" },
  { key: "reserves", label: "In reserves", kind: "flag" },
  { key: "deepStrike", label: "Deep Strike", kind: "flag" },
  { key: "arrivesFrom", label: "From round", kind: "number" },
];

/** The field for whichever of `hull` and `base` is written. An outline is left to the YAML view. */
export function sizeSpec(at: Path, usual: "hull" | "base"): FieldSpec[] {
  const key = ["hull", "base", "outline"].find((each) => valueAt(data.value, [...at, each]) !== undefined) ?? usual;
  return key === "outline" ? [] : [{ key, label: key === "hull" ? "Hull, length × width" : "Base", kind: "size" }];
}

export function TransportCard({ at, index }: { at: Path; index: number }): VNode {
  const transport = unitAsRead({ list: "transports", index });
  const hints = transportHints(transport);
  const hasCompartments = typeof valueAt(data.value, [...at, "capacity"]) === "object";
  const note = textAt(data.value, [...at, "datasheet"]) ? "from its datasheet; type to override" : "transport";
  return (
    <Card at={at} title={namedAt(data.value, at)?.name ?? "Transport"} note={note}>
      <div class="fields">
        <NameField of={at} />
        <Fields at={at} specs={[...sizeSpec(at, "hull"), ...MAIN.slice(hasCompartments ? 1 : 0)]} hints={hints} />
      </div>
      <More label="Position and abilities">
        <Fields at={at} specs={MORE} hints={hints} />
      </More>
      <Loadout at={at} />
    </Card>
  );
}
