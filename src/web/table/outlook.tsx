import { computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { VNode } from "preact";
import { listed } from "../../core/words/text.ts";
import type { Setup } from "../../games/warhammer/setup.ts";
import { services } from "../analysis/client.ts";
import type { View } from "../analysis/outlook.ts";
import { isDragging, isLive, pieces, selected, setup } from "./board.ts";
import { pathOf, shapePath } from "./layers.tsx";
import { inchesText } from "./measure.ts";
import { isSamePiece, isUnit, type PieceId } from "./pieces.ts";

const MOST_NAMED = 3;
/** The longest charge that can be rolled. */
const CHARGE = 12;

/** How far a unit reaches across open ground. */
interface Reach {
  readonly kind: "move" | "charge" | "shoot";
  readonly label: string;
  readonly inches: number;
}

export const reaches: ReadonlySignal<readonly Reach[]> = computed(() => {
  const piece = selected.value;
  const unit = piece && isUnit(piece) ? setup.value?.[piece.list][piece.index] : undefined;
  if (!unit || unit.isObstacle) return [];
  const move = Math.min(...unit.models.map((model) => model.move ?? 0));
  const ranges = unit.models.flatMap(({ weapons = [] }) =>
    weapons.flatMap(({ profiles }) => profiles.map(({ range }) => range)),
  );
  const range = Math.max(0, ...ranges.filter((each) => each !== "melee"));
  const all: Reach[] = [
    { kind: "move", label: "Move", inches: move },
    { kind: "charge", label: "Move and longest charge", inches: unit.hold ? 0 : move + CHARGE },
    { kind: "shoot", label: "Longest gun", inches: range },
  ];
  return all.filter(({ inches }) => inches > 0);
});

const seen: Signal<{ table: Setup; from: PieceId; views: readonly View[] } | undefined> = signal();

/** What the selected unit makes of each on the other side, once it has been put down. */
const views: ReadonlySignal<readonly View[] | undefined> = computed(() =>
  seen.value?.table === setup.value && seen.value && isSamePiece(selected.value, seen.value.from)
    ? seen.value.views
    : undefined,
);

effect(() => {
  const [table, piece] = [setup.value, selected.value];
  if (!table || !piece || !isUnit(piece) || isDragging.value || !isLive.value) return;
  const from = { list: piece.list, index: piece.index };
  void services()
    .views(table, from)
    .then((found) => (seen.value = { table, from, views: found }));
});

/** "Sees Guard (9″, in cover). Cannot see Tank." */
export function sightInWords(): string {
  const [visible, hidden] = [true, false].map(
    (isSeen) => views.value?.filter(({ seenBy }) => seenBy > 0 === isSeen) ?? [],
  );
  const told = visible.map(
    ({ name, inches, hasCover }) => `${name} (${inchesText(inches)}${hasCover ? ", in cover" : ""})`,
  );
  const unseen = hidden.map(({ name }) => name);
  return [
    told.length > 0 && `Sees ${listed(told, MOST_NAMED)}.`,
    unseen.length > 0 && `Cannot see ${listed(unseen, MOST_NAMED)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** The edge of the ground within a distance: the bases stroked so wide, less the same stroked a little narrower. */
function Ring({ reach: { kind, inches }, pixel }: { reach: Reach; pixel: number }): VNode {
  const bases = pathOf(selected.value?.outlines ?? []);
  const { width = 0, depth = 0 } = setup.value?.table ?? {};
  const table = { x: 0, y: -depth, width, height: depth };
  return (
    <>
      <mask id={`reach-${kind}`} maskUnits="userSpaceOnUse" {...table}>
        <path class="kept" d={bases} stroke-width={2 * inches} />
        <path class="cut" d={bases} stroke-width={2 * (inches - 2 * pixel)} />
      </mask>
      <rect class={`reach ${kind}`} mask={`url(#reach-${kind})`} {...table} />
    </>
  );
}

/** What the selected unit can reach, and a glow round each unit that it can see. */
export function Outlook({ pixel }: { pixel: number }): VNode {
  const visible = pieces.value.filter((piece) =>
    views.value?.some((view) => view.seenBy > 0 && isSamePiece(view, piece)),
  );
  return (
    <g class="outlook">
      {reaches.value.map((reach) => (
        <Ring key={reach.kind} reach={reach} pixel={pixel} />
      ))}
      <path
        class="sight"
        d={shapePath(
          visible.flatMap(({ shapes }) => shapes.flat()),
          4 * pixel,
        )}
      />
    </g>
  );
}
