import type { VNode } from "preact";
import type { MapLine, MapRole, MapScene } from "../../core/figure.ts";
import { arrowOutlines } from "../../report/charts/arrows.ts";
import { boundsOfShapes } from "../../report/charts/labels.ts";
import { paint } from "../controls/theme.ts";
import type { Picture } from "../trial.ts";
import { Label, Mat, type Named, Names, pathOf, Shapes } from "./layers.tsx";
import { camera } from "./view.ts";

/** How far short of the hull a tape's length is written, in inches. */
const TAPE_LABEL = 2;

function namedIn({ shapes }: MapScene): Named[] {
  const named = shapes.filter(({ role }) => ["objective", "transport", "enemy", "friend"].includes(role));
  return [...new Map(named.map(({ name = "", role }) => [name, role]))].map(([name, role]) => ({
    name,
    role,
    parts: [boundsOfShapes(named.filter((shape) => shape.name === name))],
  }));
}

/** Who moved where, or shot or charged whom. */
function Arrow({ line, role }: { line: MapLine; role: MapRole }): VNode {
  const { from, via = [], to, label } = line;
  // A tape starts at the table's edge, which may be out of view.
  const back = Math.min(0.5, line.role === "tape" ? TAPE_LABEL / Math.hypot(to[0] - from[0], to[1] - from[1]) : 1);
  const [x, y] = via[Math.floor(via.length / 2)] ?? [0, 1].map((axis) => to[axis] + (from[axis] - to[axis]) * back);
  return (
    <>
      <path style={paint(role)} d={pathOf(arrowOutlines(line, 1 / camera.value.pixel, role.isDashed))} />
      {label && (
        <Label at={[x, y - 10 * camera.value.pixel]} kind="length">
          {label}
        </Label>
      )}
    </>
  );
}

/** A table that is only looked at. */
export function PictureView({ scene, roles }: Picture): VNode {
  return (
    <>
      <Mat {...scene} />
      <Shapes shapes={scene.shapes} roles={roles} />
      {scene.lines?.map((line, index) => (
        <Arrow key={index} line={line} role={roles[line.role]} />
      ))}
      <Names of={namedIn(scene)} />
    </>
  );
}
