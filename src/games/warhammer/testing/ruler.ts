/** Slow, plain geometry for checking the engine. A body is a closed or open run of points, with a radius. */

export const mm = (millimetres) => millimetres / 25.4;

export const round = ([x, y], radius) => ({ points: [[x, y]], radius });

export function turned([x, y], degrees, [cx, cy] = [0, 0]) {
  const [cos, sin] = [Math.cos, Math.sin].map((f) => f((degrees * Math.PI) / 180));
  return [cx + cos * x - sin * y, cy + sin * x + cos * y];
}

export function bodyOf(footprint, at, facing = 0) {
  if (footprint.kind === "round") return round(at, footprint.diameter / 2);
  const [a, b] = [footprint.length / 2, footprint.width / 2];
  const outlines = {
    outline: () => footprint.corners,
    rectangle: () => [
      [a, b],
      [-a, b],
      [-a, -b],
      [a, -b],
    ],
    oval: () =>
      Array.from({ length: 120 }, (_, i) => [a * Math.cos((i * Math.PI) / 60), b * Math.sin((i * Math.PI) / 60)]),
  };
  return { points: outlines[footprint.kind]().map((point) => turned(point, facing, at)), radius: 0, closed: true };
}

export function terrainBody(piece) {
  return piece.kind === "wall"
    ? { points: piece.points, radius: piece.thickness / 2 }
    : { points: piece.corners, radius: 0, closed: true };
}

/** Negative inside. */
function fromBody({ 0: x, 1: y }, { points, radius, closed }) {
  let nearest = (x - points[0][0]) ** 2 + (y - points[0][1]) ** 2;
  let inside = false;
  for (let i = 0; i < points.length - (closed ? 0 : 1); i++) {
    const { 0: ax, 1: ay } = points[i];
    const { 0: bx, 1: by } = points[(i + 1) % points.length];
    const t = Math.min(
      1,
      Math.max(0, ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2)),
    );
    nearest = Math.min(nearest, (x - ax - t * (bx - ax)) ** 2 + (y - ay - t * (by - ay)) ** 2);
    if (closed && ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay)) inside = !inside;
  }
  return (inside ? -1 : 1) * Math.sqrt(nearest) - radius;
}

/** Corners, and points along the edges, so that two bodies that cross are seen to. */
function probes({ points, closed }) {
  if (points.length > 20 || points.length === 1) return points;
  return points.flatMap(([ax, ay], i) => {
    const [bx, by] = points[i + 1] ?? (closed ? points[0] : points[i]);
    return Array.from({ length: 20 }, (_, k) => [ax + ((bx - ax) * k) / 20, ay + ((by - ay) * k) / 20]);
  });
}

export function gap(a, b) {
  if (a.points.length === 1) return fromBody(a.points[0], b) - a.radius;
  if (b.points.length === 1) return gap(b, a);
  const from = (one, other) => Math.min(...probes(one).map((point) => fromBody(point, other) - one.radius));
  return Math.min(from(a, b), from(b, a));
}

export const farthestFrom = (body, hull) =>
  Math.max(...body.points.map((point) => fromBody(point, hull) + body.radius));

export const isOnTable = ({ points, radius }, { width, depth }, slack) =>
  points.every(([x, y]) => Math.min(x, y, width - x, depth - y) >= radius - slack);

export function isCoherent(bodies, rules, slack) {
  const isLinked = (a, b) => a !== b && gap(a, b) <= 2 + slack;
  const group = new Set(bodies.slice(0, 1));
  for (const a of group) for (const b of bodies) if (!group.has(b) && isLinked(a, b)) group.add(b);
  if (group.size < bodies.length) return false;
  if (rules.startsWith("11e")) return bodies.every((a) => bodies.every((b) => a === b || gap(a, b) <= 9 + slack));
  return (
    bodies.length < (rules === "10e" ? 7 : 6) || bodies.every((a) => bodies.filter((b) => isLinked(a, b)).length > 1)
  );
}

export const engagementRange = (rules) => (rules.startsWith("11e") ? 2 : 1);
