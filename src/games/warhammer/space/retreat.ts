import { memoised } from "../../../core/memo.ts";
import type { Layout } from "../state/layout.ts";
import { aimOf, type Heading } from "./heading.ts";
import { type Gait, type March, marchEnd, reachOf } from "./march.ts";
import type { Surroundings } from "./surroundings.ts";

export interface Retreat {
  readonly layout: Layout;
  /** How many models cross an enemy on the way, where the edition rolls for them. */
  readonly crossing: number;
}

/** Round the enemy, over them, or over them with as few models as will do. */
export type RetreatRoute = "roundEnemies" | "overEnemies" | "fewestOver";

/** What a player may add to any move. */
export interface MoveLimits {
  /** How far to go, at most. */
  readonly most?: number;
  readonly facing?: number;
  /** What rules add to Move in a Fall Back. */
  readonly extra?: number;
}

/** Where only those who cross an enemy roll, it pays to send as few as possible across. */
function withFewestCrossing(march: March): Layout | undefined {
  const { present } = march.from;
  const crossers = new Set(present);
  const gaitOf = (model: number): Gait => (crossers.has(model) ? "overEnemies" : "roundEnemies");
  let best = marchEnd({ ...march, gaitOf });
  for (const model of best ? present : []) {
    crossers.delete(model);
    const layout = marchEnd({ ...march, gaitOf });
    if (layout) best = layout;
    else crossers.add(model);
  }
  return best;
}

/** Where a unit that falls back by some route ends, if it can get clear that way. */
export const retreatOf: (
  surroundings: Surroundings,
  limits: MoveLimits,
  heading: Heading,
  route: RetreatRoute,
  from: Layout,
  friends: readonly Layout[],
) => Retreat | undefined = memoised(
  (
    surroundings: Surroundings,
    { most, facing, extra = 0 }: MoveLimits,
    heading: Heading,
    route: RetreatRoute,
    from: Layout,
    friends: readonly Layout[],
  ) => {
    const march: March = {
      surroundings,
      from,
      friends,
      most,
      facing,
      aim: aimOf(heading, from),
      gaitOf: () => (route === "roundEnemies" ? route : "overEnemies"),
      allowance: ({ profile }) => (profile.move ?? 0) + extra,
    };
    const layout = route === "fewestOver" ? withFewestCrossing(march) : marchEnd(march);
    if (!layout) return undefined;
    const crosses = (model: number): boolean => {
      const { x, y } = layout.spotOf(model);
      return !reachOf(march, model, "roundEnemies").includes(x, y);
    };
    const counts = route !== "roundEnemies" && surroundings.field.edition.desperateEscape === "killRolls";
    return { layout, crossing: counts ? layout.present.filter(crosses).length : 0 };
  },
);
