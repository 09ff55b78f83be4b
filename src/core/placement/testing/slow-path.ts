import fc from "fast-check";
import { distanceToShape } from "../../geometry/point-distance.ts";
import { boxPart, disc, grown } from "../../geometry/shape.ts";

export const between = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((n) => n / 100);
export const point = fc.tuple(between(-6, 6), between(-6, 6));
const obstacle = fc.oneof(
  fc.tuple(point, between(0.5, 2.5)).map(([[x, y], radius]) => disc(x, y, radius)),
  fc
    .tuple(point, between(0.1, 5), between(0.1, 2))
    .map(([[x, y], a, b]) => grown(boxPart({ left: x, bottom: y, right: x + a, top: y + b }), 0.6)),
);
export const obstacles = (most) => fc.array(obstacle, { maxLength: most, size: "max" });
export const TABLE = boxPart({ left: -7, bottom: -7, right: 7, top: 7 });

/** The shortest path to any of the ends, through points that are spaced closely round every obstacle, a hair outside it. */
export function slowPath(parts, from, ends) {
  const waypoints = parts.flatMap(({ xs, ys, radius }) =>
    xs.flatMap((x, i) =>
      Array.from({ length: 32 }, (_, k) => [
        x + radius * 1.005 * Math.cos((k * Math.PI) / 16),
        ys[i] + radius * 1.005 * Math.sin((k * Math.PI) / 16),
      ]),
    ),
  );
  const nodes = [
    from,
    ...ends,
    ...waypoints.filter(([x, y]) => distanceToShape(parts, x, y) > 0 && Math.max(Math.abs(x), Math.abs(y)) < 7),
  ];
  const isClear = ([ax, ay], [bx, by], far) => {
    for (let along = 0; along < far; ) {
      const room = distanceToShape(parts, ax + ((bx - ax) * along) / far, ay + ((by - ay) * along) / far);
      if (room < 0) return false;
      along += Math.max(room, 0.03);
    }
    return true;
  };
  const walked = nodes.map((_, i) => (i === 0 ? 0 : Infinity));
  const open = new Set(nodes.keys());
  while (open.size > 0) {
    const at = [...open].reduce((a, b) => (walked[b] < walked[a] ? b : a));
    if (walked[at] === Infinity || (at > 0 && at <= ends.length)) return walked[at];
    open.delete(at);
    for (const next of open) {
      const far = Math.hypot(nodes[at][0] - nodes[next][0], nodes[at][1] - nodes[next][1]);
      if (walked[at] + far < walked[next] && isClear(nodes[at], nodes[next], far)) walked[next] = walked[at] + far;
    }
  }
  return Infinity;
}
