import type { VNode } from "preact";
import type { MapPlot, MapShape } from "../../core/figure.ts";
import { outlineOf } from "../../core/geometry/polygon.ts";
import { type Box, boxAround, centreOf, grown, type Point, type Shape } from "../../core/geometry/shape.ts";
import type { Scene, SceneShape } from "../../core/story.ts";
import { shortened } from "../../core/words/text.ts";
import { editions } from "../../games/warhammer/editions.ts";
import { ROLES } from "../../games/warhammer/figures/roles.ts";
import type { Setup } from "../../games/warhammer/setup.ts";
import { answer } from "../analysis/client.ts";
import { paint } from "../controls/theme.ts";
import { isSameName, textAt } from "../document/data.ts";
import { quarryOf } from "../document/references.ts";
import { chosenPlay, data } from "../state.ts";
import { telling } from "../trial.ts";
import { pieces, selected } from "./board.ts";
import { inchesText, tapeTo } from "./measure.ts";
import { isSamePiece, type List } from "./pieces.ts";
import { camera } from "./view.ts";

const GRID = 6;
const LABEL_PX = 12;
const MOST_NAMES = 12;
const LONGEST_NAME = 22;

/** Distances from a hull within which passengers get out, and bail out. */
const SET_UP_ZONES = [6, 3];

/** The table's y runs up, and the page's down. */
export function pathOf(outlines: readonly (readonly Point[])[]): string {
  return outlines.map((line) => `M${line.map(([x, y]) => `${x.toFixed(3)} ${(-y).toFixed(3)}`).join("L")}Z`).join("");
}

export function shapePath(shape: Shape, margin: number = 0): string {
  return pathOf(shape.map((part) => outlineOf(grown(part, margin))));
}

function shapesIn(wanted: List): Shape {
  return pieces.value.flatMap(({ list, shapes }) => (list === wanted ? shapes.flat() : []));
}

export function Label({ at: [x, y], kind, children }: { at: Point; kind: string; children: string }): VNode {
  return (
    <text class={`label ${kind}`} transform={`translate(${x} ${-y}) scale(${camera.value.pixel})`}>
      {children}
    </text>
  );
}

export function Mat({ width, depth }: { width: number; depth: number }): VNode {
  const lines = (size: number): number[] => Array.from({ length: Math.ceil(size / GRID) }, (_, i) => i * GRID);
  const grid = [...lines(width).map((x) => `M${x} 0V${-depth}`), ...lines(depth).map((y) => `M0 ${-y}H${width}`)];
  return (
    <>
      <rect class="mat" y={-depth} width={width} height={depth} />
      <path class="grid" d={grid.join("")} />
    </>
  );
}

export function Zones({ setup }: { setup: Setup }): VNode {
  const rules = textAt(data.value, ["rules"]);
  const [, edition] = Object.entries(editions).find(([id]) => isSameName(id, rules)) ?? ["", editions["11e"]];
  const hulls = shapesIn("transports");
  const [lowest] = hulls.toSorted((a, b) => a.bottom - b.bottom);
  return (
    <>
      {setup.table.enemyZone && <path class="enemyZone" d={pathOf([setup.table.enemyZone])} />}
      {SET_UP_ZONES.map((inches) => (
        <path key={inches} class="zone" style={paint("setUpZone")} d={shapePath(hulls, inches)} />
      ))}
      <path
        class="engagement"
        style={paint("engagementRange")}
        d={shapePath(shapesIn("enemies"), edition.engagementRange)}
      />
      {lowest &&
        SET_UP_ZONES.map((inches) => {
          const at: Point = [centreOf(lowest)[0], lowest.bottom - inches + (LABEL_PX * camera.value.pixel) / 1.5];
          return <Label key={inches} at={at} kind="zone">{`${inches}″`}</Label>;
        })}
    </>
  );
}

/** Something to write a name beside. */
export interface Named {
  readonly name: string;
  readonly role: string;
  readonly parts: readonly Box[];
}

export function namedPieces(): Named[] {
  return pieces.value.flatMap(({ name, role, list, shapes }) =>
    list === "terrain" ? [] : { name, role, parts: shapes.flat() },
  );
}

export function Names({ of }: { of: readonly Named[] }): VNode {
  return (
    <>
      {of.slice(-MOST_NAMES).map(({ name, role, parts }, index) => {
        const box = boxAround(parts, LABEL_PX * camera.value.pixel);
        const [x, y] = centreOf(box);
        return (
          <Label
            key={index}
            at={[x, role === "objective" ? box.bottom : role === "transport" ? y : box.top]}
            kind={`${role}-name`}
          >
            {shortened(name, LONGEST_NAME)}
          </Label>
        );
      })}
    </>
  );
}

/** The gap to the selected enemy unit, or else to the one that the chosen play is about, or else to the nearest. */
export function Tape(): VNode | null {
  const wanted = selected.value?.list === "enemies" ? selected.value : quarryOf(data.value, chosenPlay.value);
  const [tape] = pieces.value
    .filter((piece) => (wanted ? isSamePiece(wanted, piece) : piece.list === "enemies"))
    .flatMap((piece) => tapeTo(piece, pieces.value) ?? [])
    .sort((a, b) => a.inches - b.inches);
  if (!tape || tape.inches <= 0) return null;
  const { from, to, inches } = tape;
  // Past the passengers, who stand at the near end.
  const along = inches > 8 ? 0.65 : 0.5;
  const at: Point = [from[0] + (to[0] - from[0]) * along, from[1] + (to[1] - from[1]) * along];
  return (
    <>
      <path class="tape" d={pathOf([[from, to]]).slice(0, -1)} />
      <Label at={at} kind="gap">
        {inchesText(inches)}
      </Label>
    </>
  );
}

/** Neighbours of one role are drawn as one path, so that zones which overlap read as one area. */
export function Shapes({ shapes, roles }: { shapes: readonly MapShape[]; roles: MapPlot["roles"] }): VNode {
  const drawn = [...new Set(shapes.map(({ role }) => role))];
  return (
    <>
      {drawn.map((role) => (
        <path
          key={role}
          class={roles[role].isDashed ? `${role} dashed` : role}
          style={paint(roles[role])}
          d={pathOf(shapes.flatMap((shape) => (shape.role === role ? [shape.outline] : [])))}
        />
      ))}
    </>
  );
}

function passengersIn(scene: Scene | undefined): SceneShape[] {
  return (scene?.shapes ?? []).filter(({ role }) => role === "passenger" || role === "character");
}

/** Where the passengers stand when they first get out, in a typical trial of the chosen play. */
export function Passengers(): VNode | null {
  const [start, ...later] = telling.value?.frames ?? [];
  const out = later.find(({ scene }) => passengersIn(scene).length > passengersIn(start.scene).length)?.scene;
  if (!out || answer.value?.summary.points.length) return null;
  return (
    <g class="forecast">
      <Shapes roles={ROLES} shapes={[...out.shapes.filter(({ role }) => role === "transport"), ...passengersIn(out)]} />
    </g>
  );
}
