import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Setup } from "../../games/warhammer/setup.ts";
import { reading } from "../analysis/client.ts";
import { edited } from "../document/draft.ts";
import { ask, data, edit, notice, selection, text } from "../state.ts";
import { removeItem } from "./additions.ts";
import { type Grip, type Move, writeResized } from "./moves.ts";
import { isSamePiece, type Piece, piecesOf, type Selection } from "./pieces.ts";

/** What the next touch on the table puts there. */
export type Tool = "model" | "wall" | "objective";

export const tool: Signal<Tool | undefined> = signal();
/** Whether a drag takes one model out of its unit, rather than the whole unit. */
export const singly: Signal<boolean> = signal(false);
export const isDragging: Signal<boolean> = signal(false);

/** The last table that could be read, which stays in view while a field is half typed. */
const lastRead: Signal<{ text: string; setup: Setup } | undefined> = signal();
effect(() => {
  if (reading.value?.setup) lastRead.value = { text: reading.value.question.text, setup: reading.value.setup };
});

/** The last move and the text that it gave, so that a piece follows the hand without waiting for the reader. */
const lastMove: Signal<{ text: string; move: Move } | undefined> = signal();

export const setup: ReadonlySignal<Setup | undefined> = computed(() => {
  const read = lastRead.value;
  const isAhead = read?.text !== text.value && lastMove.value?.text === text.value;
  return read && isAhead ? lastMove.value?.move.show(read.setup) : read?.setup;
});

/** Whether the table shows the text as it now stands, so that what is touched is what gets changed. */
export const isLive: ReadonlySignal<boolean> = computed(
  () => data.value !== undefined && [lastRead.value?.text, lastMove.value?.text].includes(text.value),
);

export const pieces: ReadonlySignal<readonly Piece[]> = computed(() =>
  setup.value ? piecesOf(setup.value, data.value) : [],
);

export const selected: ReadonlySignal<Piece | undefined> = computed(() =>
  pieces.value.find((piece) => piece.path && isSamePiece(selection.value, piece)),
);

/** A piece in the hand. However often it is moved, one undo puts it back. */
export interface Hold {
  readonly grip: Grip;
  apply(move: Move): void;
}

export function pickUp(touched: Selection, alone: boolean): Hold | undefined {
  const piece = pieces.value.find((each) => isSamePiece(touched, each));
  if (!isLive.value || !setup.value || !piece?.path) return undefined;
  const before = text.value;
  const held = { ...piece, path: piece.path };
  const grip: Grip = { setup: setup.value, data: data.value, piece: held, part: touched.model, alone };
  return {
    grip,
    apply: (move) =>
      batch(() => {
        lastMove.value = { text: edited(before, move.write), move };
        ask({ text: lastMove.value.text }, grip);
      }),
  };
}

export function movesAlone({ list, shapes }: Piece): boolean {
  return singly.value && shapes.length > 1 && list !== "terrain";
}

export function removePiece(path: NonNullable<Piece["path"]>): void {
  edit((draft) => {
    const heir = removeItem(draft, path);
    if (heir) notice.value = { text: `The steps that named it now name ${heir}.` };
  });
  selection.value = undefined;
}

/** Takes the selected piece off the table or, when models move singly, just the model that was touched. */
export function removeSelected(): void {
  const [piece, touched] = [selected.value, selection.value];
  if (!isLive.value || !piece?.path || !touched || piece.list === "transports" || piece.list === "passengers") return;
  const { list, index, path } = piece;
  const unit = list === "enemies" || list === "friends" ? setup.value?.[list][index] : undefined;
  if (!unit || !movesAlone(piece)) {
    removePiece(path);
    return;
  }
  edit((draft) => writeResized(draft, path, unit, { remove: touched.model }));
  selection.value = { ...touched, model: Math.max(0, touched.model - 1) };
}
