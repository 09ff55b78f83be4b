import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { counted } from "../../core/words/text.ts";
import type { Setup, UnitRef, UnitSetup } from "../../games/warhammer/setup.ts";
import { reading } from "../analysis/client.ts";
import { type Path, textAt } from "../document/data.ts";
import { edited } from "../document/draft.ts";
import { formDataOf } from "../document/form-data.ts";
import { namedIn } from "../document/names.ts";
import { removeItem } from "../document/units.ts";
import { ask, data, edit, mode, notice, openings, selection, text } from "../state.ts";
import { type Grip, type Move, writeResized } from "./moves.ts";
import { isSamePiece, type Piece, piecesOf, type Selection, writtenPaths } from "./pieces.ts";

export const isDragging: Signal<boolean> = signal(false);

/** The last table that could be read, which stays in view while a field is half typed. */
const lastRead: Signal<{ text: string; setup: Setup } | undefined> = signal();
effect(() => {
  void openings.value;
  lastRead.value = undefined;
});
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

const lastReadData: ReadonlySignal<unknown> = computed(() => lastRead.value && formDataOf(lastRead.value.text));

/** A unit as the reader has it. While an edit is being read, or if it is refused, no other unit ever stands in for it. */
export function unitAsRead({ list, index }: UnitRef): UnitSetup | undefined {
  if (isLive.value) return setup.value?.[list][index];
  const isRefused = !reading.value?.setup;
  const identity = (of: unknown): string => {
    const { name, path = [] } = namedIn(of, list)[index] ?? {};
    return [name, textAt(of, [...path, "datasheet"]), writtenPaths(of, list).length].join();
  };
  return isRefused || identity(data.value) !== identity(lastReadData.value) ? undefined : setup.value?.[list][index];
}

export const pieces: ReadonlySignal<readonly Piece[]> = computed(() =>
  setup.value ? piecesOf(setup.value, data.value) : [],
);

export const selected: ReadonlySignal<Piece | undefined> = computed(() =>
  pieces.value.find((piece) => piece.path && isSamePiece(selection.value, piece)),
);

/** The selection, held to the models that its unit still has. */
export const inHand: ReadonlySignal<Selection | undefined> = computed(() => {
  const [piece, chosen] = [selected.value, selection.value];
  if (!piece || !chosen) return undefined;
  const models = piece.shapes.length;
  return { ...chosen, model: Math.min(chosen.model, models - 1), alone: chosen.alone && models > 1 };
});

/** A piece in the hand. However often it is moved, one undo puts it back. */
export interface Hold {
  readonly grip: Grip;
  apply(move: Move): void;
}

export function pickUp(touched: Selection | undefined): Hold | undefined {
  const piece = pieces.value.find((each) => isSamePiece(touched, each));
  if (mode.value !== "setUp" || !isLive.value || !setup.value || !touched || !piece?.path) return undefined;
  const before = text.value;
  const held = { ...piece, path: piece.path };
  const grip: Grip = { setup: setup.value, data: data.value, piece: held, part: touched.model, alone: !!touched.alone };
  return {
    grip,
    apply: (move) =>
      batch(() => {
        lastMove.value = { text: edited(before, move.write), move };
        ask({ text: lastMove.value.text }, grip);
      }),
  };
}

export function tellOfDropped(steps: number): void {
  if (steps > 0) notice.value = { text: `${counted(steps, "step")} went with it. Undo brings everything back.` };
}

export function removePiece(path: Path): void {
  edit((draft) => {
    tellOfDropped(removeItem(draft, path));
    selection.value = undefined;
  });
}

/** Takes the selected piece off the table or, when models move singly, just the model that was touched. */
export function removeSelected(): void {
  const { piece, part, alone, setup: table } = pickUp(inHand.value)?.grip ?? {};
  if (!piece || piece.list === "transports" || piece.list === "passengers") return;
  const unit = piece.list === "enemies" || piece.list === "friends" ? table?.[piece.list][piece.index] : undefined;
  if (unit && alone) edit((draft) => writeResized(draft, piece.path, unit, { remove: part ?? 0 }));
  else removePiece(piece.path);
}
