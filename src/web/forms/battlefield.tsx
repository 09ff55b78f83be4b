import type { VNode } from "preact";
import type { Formation } from "../../core/geometry/formation.ts";
import { editions } from "../../games/warhammer/editions.ts";
import { Button } from "../controls/button.tsx";
import { itemsAt, type Path, textAt, valueAt } from "../document/data.ts";
import { namedAt } from "../document/names.ts";
import { pickReplacement } from "../pickers/lookups.tsx";
import { data, edit, selection } from "../state.ts";
import { arrange, putAboard } from "../table/additions.ts";
import { isLive, pieces, removePiece, setup } from "../table/board.ts";
import { inchesText, tapeTo } from "../table/measure.ts";
import { formationOf } from "../table/moves.ts";
import { isSamePiece, type List, type PieceId } from "../table/pieces.ts";
import { Card, InYaml, More, NameField } from "./card.tsx";
import { type Choice, choicesOf, Field, type FieldSpec, Fields } from "./field.tsx";
import { Problems } from "./problems.tsx";
import { SideCard } from "./side.tsx";
import { UnitFields } from "./unit.tsx";

const ARRANGEMENTS: readonly Choice[] = [
  { value: "line", label: "In a line" },
  { value: "ring", label: "In a ring" },
];

const LINE: readonly FieldSpec[] = [
  { key: "gap", label: "Gap ″", kind: "number" },
  { key: "count", label: "Models", kind: "number" },
  { key: "bearing", label: "Bearing °", kind: "number", hint: "ahead" },
];

export const FORMATION_FIELDS: Readonly<Record<Formation["kind"], readonly FieldSpec[]>> = {
  line: LINE,
  ring: [...LINE, { key: "arc", label: "Arc °", kind: "number", hint: "360" }],
};

const POINTS = { kind: "points", wide: true } as const;

const GROUND: readonly FieldSpec[] = [
  { key: "wall", label: "Points along it: x, y; x, y", ...POINTS },
  { key: "impassable", label: "Corners: x, y; x, y; …", ...POINTS },
  { key: "area", label: "Corners: x, y; x, y; …", ...POINTS },
];

/** An enemy or a friend, and where it stands. */
function OtherUnit({ at, list, index }: { at: Path; list: "enemies" | "friends"; index: number }): VNode {
  const kind = formationOf(data.value, at);
  const table = isLive.value ? setup.value : undefined;
  const isAboard = valueAt(data.value, [...at, "in"]) !== undefined;
  const rides = setup.value?.[list].flatMap(({ name, hold }, other) => (hold && other !== index ? name : [])) ?? [];
  const isHandWritten = ["datasheet", "models", "outline"].every(
    (key) => valueAt(data.value, [...at, key]) === undefined,
  );
  const reshape = (toHull: unknown): void =>
    edit((draft) => {
      draft.set([...at, "hull"], toHull ? "115x75mm" : undefined);
      draft.set([...at, "base"], toHull ? undefined : "32mm");
    });
  const rearrange = (to: unknown): void =>
    table && edit((draft) => arrange(draft, table, at, to as Formation["kind"] | undefined));
  const embark = (ride: unknown): void =>
    table && edit((draft) => putAboard(draft, table, { list, index }, ride as string | undefined));
  return (
    <>
      <UnitFields at={at} id={{ list, index }}>
        {(isAboard || rides.length > 0) && (
          <Field
            path={[...at, "in"]}
            label="Rides in"
            hint="On foot"
            choices={choicesOf(rides)}
            value={valueAt(data.value, [...at, "in"])}
            onValue={embark}
          />
        )}
        {kind && <Fields at={[...at, kind]} specs={FORMATION_FIELDS[kind].filter(({ key }) => key !== "count")} />}
      </UnitFields>
      {!isAboard && (
        <More label="Position">
          <Field
            path={[...at, "standing"]}
            label="Standing"
            hint="Where placed"
            choices={ARRANGEMENTS}
            value={kind}
            onValue={rearrange}
          />
          <Fields at={at} specs={[{ key: "facing", label: "Facing °", kind: "number", hint: "0" }]} />
          {!kind && (
            <Fields at={at} specs={[{ key: "at", label: "One point, or one for each model: x, y; x, y", ...POINTS }]} />
          )}
          {isHandWritten && (
            <Field
              path={[...at, "vehicle"]}
              label="A vehicle's hull"
              kind="flag"
              value={valueAt(data.value, [...at, "hull"]) !== undefined}
              onValue={reshape}
            />
          )}
        </More>
      )}
      <Button look="quiet" label="Swap for another datasheet" onClick={() => pickReplacement(at)} />
    </>
  );
}

function GroundFields({ at }: { at: Path }): VNode {
  const isWritten = (key: string): boolean => valueAt(data.value, [...at, key]) !== undefined;
  const isObjective = at[0] === "objectives";
  const [outline] = GROUND.filter(({ key }) => isWritten(key));
  const marker: FieldSpec[] = [
    { key: "at", label: "Centre x, y", kind: "point" },
    { key: "radius", label: "Radius ″", kind: "number", hint: "3.8" },
  ];
  const wall: FieldSpec[] = [
    GROUND[0],
    { key: "thickness", label: "Thickness ″", kind: "number", hint: "0.5" },
    { key: "light", label: "Light", kind: "flag" },
  ];
  const specs = outline && outline !== GROUND[0] ? [outline] : isObjective ? marker : wall;
  const isSeveral = Array.isArray(valueAt(data.value, [...at, "area", 0, 0]));
  return (
    <div class="fields">
      {isObjective && <NameField of={at} />}
      {isSeveral ? (
        <InYaml lead="Its" entries={[["areas", itemsAt(data.value, [...at, "area"]).length]]} />
      ) : (
        <Fields at={at} specs={specs} />
      )}
    </div>
  );
}

function noteOn(id: PieceId): string | undefined {
  const piece = pieces.value.find((each) => isSamePiece(id, each));
  if (!piece || (id.list !== "enemies" && id.list !== "friends")) return undefined;
  const tape = id.list === "enemies" ? tapeTo(piece, pieces.value) : undefined;
  const models = `${piece.shapes.length} ${id.list === "friends" ? "friendly " : ""}model${piece.shapes.length === 1 ? "" : "s"}`;
  return tape ? `${models}, ${inchesText(tape.inches)} away` : models;
}

function PieceCard({ at, list, index }: { at: Path } & PieceId): VNode {
  const isOpen = isSamePiece(selection.value, { list, index });
  const toggle = (): void => {
    selection.value = isOpen ? undefined : { list, index, model: 0 };
  };
  const title = namedAt(data.value, at)?.name ?? pieces.value.find((each) => isSamePiece({ list, index }, each))?.name;
  return (
    <Card
      at={at}
      title={title ?? "Unnamed"}
      note={noteOn({ list, index })}
      fold={{ isOpen, toggle }}
      onRemove={() => removePiece(at)}
    >
      {list === "enemies" || list === "friends" ? <OtherUnit {...{ at, list, index }} /> : <GroundFields at={at} />}
    </Card>
  );
}

const LISTED: readonly List[] = ["enemies", "friends", "objectives", "terrain"];

/** What is on the table, as numbers, and the game's own settings. */
export function BattlefieldPanel(): VNode {
  const rules = Object.keys(editions).map((id) => ({ value: id, label: id }));
  const layout = textAt(data.value, ["layout"]);
  return (
    <>
      {LISTED.map((list) => (
        <>
          <Problems at={[list]} />
          {itemsAt(data.value, [list]).map((at, index) => (
            <PieceCard key={index} {...{ at, list, index }} />
          ))}
        </>
      ))}
      <SideCard isEnemy />
      {layout && (
        <Card
          at={["layout"]}
          title="Layout"
          note={layout}
          onRemove={() => edit((draft) => draft.set(["layout"], undefined))}
        />
      )}
      <Card at={["table"]} title="Game">
        <div class="fields">
          <Fields
            at={[]}
            specs={[
              { key: "title", label: "The question", kind: "name", wide: true },
              { key: "rules", label: "Edition", hint: "Default (11e)", choices: rules },
              { key: "round", label: "Round", kind: "number", hint: "2" },
            ]}
          />
        </div>
        {textAt(data.value, ["table"]) === undefined && (
          <div class="fields">
            <Fields
              at={["table"]}
              specs={[
                { key: "width", label: "Table width", kind: "number" },
                { key: "depth", label: "Table depth", kind: "number" },
              ]}
              hints={setup.value?.table}
            />
          </div>
        )}
      </Card>
    </>
  );
}
