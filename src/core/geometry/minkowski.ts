import { extent, grown, type Part, partOf, type Shape } from "./shape.ts";

/** The index of the lowest corner, and the leftmost of those; with `sign` -1, of the part turned half round. */
function lowest({ xs, ys }: Part, sign: number): number {
  let best = 0;
  for (let i = 1; i < xs.length; i++) if (sign * (ys[i] - ys[best] || xs[i] - xs[best]) < 0) best = i;
  return best;
}

/** Grows from 0 to 4 with the angle of a direction, and is quicker than the angle itself. */
function direction(dx: number, dy: number): number {
  const lean = dx / (Math.abs(dx) + Math.abs(dy) || 1);
  return dy >= 0 ? 1 - lean : 3 + lean;
}

function partTouching(obstacle: Part, mover: Part, margin: number): Part {
  const radius = obstacle.radius + mover.radius + margin;
  const { xs: ax, ys: ay } = obstacle;
  const { xs: bx, ys: by } = mover;
  if (bx.length === 1 && bx[0] === 0 && by[0] === 0) return grown(obstacle, mover.radius + margin);
  let aEdges = ax.length > 1 ? ax.length : 0;
  let bEdges = bx.length > 1 ? bx.length : 0;
  let a = lowest(obstacle, 1);
  let b = lowest(mover, -1);
  const xs: number[] = [];
  const ys: number[] = [];
  // The edges of the obstacle and of the mover turned half round, merged in order of direction, go round their sum.
  do {
    const a2 = a + 1 === ax.length ? 0 : a + 1;
    const b2 = b + 1 === bx.length ? 0 : b + 1;
    xs.push(ax[a] - bx[b]);
    ys.push(ay[a] - by[b]);
    const aAngle = aEdges > 0 ? direction(ax[a2] - ax[a], ay[a2] - ay[a]) : Infinity;
    const bAngle = bEdges > 0 ? direction(bx[b] - bx[b2], by[b] - by[b2]) : Infinity;
    if (aAngle <= bAngle + 1e-9) {
      a = a2;
      aEdges--;
    }
    if (bAngle <= aAngle + 1e-9) {
      b = b2;
      bEdges--;
    }
  } while (aEdges > 0 || bEdges > 0);
  return partOf(xs, ys, radius);
}

/** The centres at which `mover`, a shape about the origin, comes within `margin` of `obstacle`. */
export function centresNear(obstacle: Shape, mover: Shape, margin: number): Part[] {
  const parts: Part[] = [];
  for (let i = 0; i < obstacle.length; i++)
    for (let j = 0; j < mover.length; j++) parts.push(partTouching(obstacle[i], mover[j], margin));
  return parts;
}

/** A convex polygon's share of the half-plane `x·nx + y·ny ≤ limit`. Its corners are x and y by turns. */
function clipped(corners: readonly number[], nx: number, ny: number, limit: number): number[] {
  const kept: number[] = [];
  for (let i = 0; i < corners.length; i += 2) {
    const next = i + 2 === corners.length ? 0 : i + 2;
    const x = corners[i];
    const y = corners[i + 1];
    const over = x * nx + y * ny - limit;
    const nextOver = corners[next] * nx + corners[next + 1] * ny - limit;
    if (over <= 1e-9) kept.push(x, y);
    if (Math.min(over, nextOver) < -1e-9 && Math.max(over, nextOver) > 1e-9) {
      const along = over / (over - nextOver);
      kept.push(x + along * (corners[next] - x), y + along * (corners[next + 1] - y));
    }
  }
  return kept;
}

/** Outward directions round a part: every edge's, and enough between them to follow its curves. */
function normalsOf({ xs, ys }: Part): number[] {
  const edges = xs.map((x, i) => Math.atan2(x - xs[(i + 1) % xs.length], ys[(i + 1) % xs.length] - ys[i]));
  return [...edges, ...Array.from({ length: 180 }, (_, i) => (i * Math.PI) / 90)];
}

function partInside(zone: Part, mover: Shape): Part | undefined {
  const [only] = mover;
  if (mover.length === 1 && only.xs.length === 1) {
    return zone.radius < only.radius ? undefined : partTouching(zone, only, -2 * only.radius);
  }
  const [left, right, bottom, top] = [zone.left - 99, zone.right + 99, zone.bottom - 99, zone.top + 99];
  let corners = [left, bottom, right, bottom, right, top, left, top];
  const edgeCount = zone.xs.length;
  normalsOf(zone).forEach((angle, i) => {
    const nx = Math.cos(angle);
    const ny = Math.sin(angle);
    // Tangents to a curve meet outside it, so they are drawn in by as much, less what the tolerance forgives.
    const inset = i < edgeCount ? 0 : Math.max(0, zone.radius * (1 / Math.cos(Math.PI / 180) - 1) - 0.0005);
    corners = clipped(corners, nx, ny, extent([zone], nx, ny) - extent(mover, nx, ny) - inset);
  });
  const along = (axis: number): number[] => corners.filter((_, i) => i % 2 === axis);
  return corners.length > 4 ? partOf(along(0), along(1), 0) : undefined;
}

/** The centres at which `mover`, a shape about the origin, lies wholly inside one part of a rounded zone. */
export function centresInside(zone: Shape, mover: Shape): Part[] {
  const parts: Part[] = [];
  for (const part of zone) {
    const inside = partInside(part, mover);
    if (inside) parts.push(inside);
  }
  return parts;
}
