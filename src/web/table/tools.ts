import { effect, type Signal, signal } from "@preact/signals";
import type { Formation } from "../../core/geometry/formation.ts";
import type { Point } from "../../core/geometry/shape.ts";
import type { Setup } from "../../games/warhammer/setup.ts";
import type { Mapping } from "../document/data.ts";
import type { Draft } from "../document/draft.ts";
import { edit, mode, openings, selection } from "../state.ts";
import { addArea, addFormation, addModel, addObjective, addUnit, addWall, freeSpot } from "./additions.ts";
import { isLive, setup } from "./board.ts";
import type { PieceId } from "./pieces.ts";
import { camera } from "./view.ts";

/** What the next touch on the table puts there. */
export type Tool =
  | { readonly kind: "unit"; readonly name: string; readonly fields: Mapping }
  /** Plain bases. Those after the first join it, in the enemy unit with this name. */
  | { readonly kind: "bases"; readonly joins?: string }
  | { readonly kind: "wall" | "lightWall" | "area" | "objective" };

/** Room for most units and hulls, in inches. */
const UNIT_ROOM = 6;

export const tool: Signal<Tool | undefined> = signal();
/** Whether the selected piece is to take the keyboard's focus when it is drawn. */
export const wantsFocus: Signal<boolean> = signal(false);

effect(() => {
  void [openings.value, mode.value];
  tool.value = undefined;
});

function added(draft: Draft, table: Setup, made: Tool, from: Point, to: Point): PieceId {
  switch (made.kind) {
    case "unit":
      return { list: "enemies", index: addUnit(draft, table, made.fields, to) };
    case "bases": {
      const joined = table.enemies.findIndex(({ name }) => name === made.joins);
      const { index, name } = addModel(draft, table, to, joined < 0 ? undefined : joined);
      tool.value = { ...made, joins: name };
      return { list: "enemies", index };
    }
    case "objective":
      return { list: "objectives", index: addObjective(draft, table, to) };
    case "area":
      return { list: "terrain", index: addArea(draft, table, from, to) };
    default:
      return { list: "terrain", index: addWall(draft, table, from, to, made.kind === "lightWall") };
  }
}

/** Puts down what the tool in hand makes. Terrain runs from one point to the other, or is of a usual size. */
export function putDown(from: Point, to: Point = from): void {
  const [table, made] = [setup.value, tool.value];
  if (!table || !made || !isLive.value) return;
  edit((draft) => {
    tool.value = undefined;
    selection.value = { ...added(draft, table, made, from, to), model: 0 };
  });
}

/** For the keyboard: it goes where there is room, near the middle of the view, ready for the arrow keys. */
export function putDownAnywhere(): void {
  const room = tool.value?.kind === "unit" ? ({ kind: "round", diameter: UNIT_ROOM } as const) : undefined;
  if (setup.value) putDown(freeSpot(setup.value, [camera.value.x, camera.value.y], room));
  wantsFocus.value = tool.value === undefined;
}

export function putDownFormation(kind: Formation["kind"]): void {
  const table = setup.value;
  if (!table) return;
  edit((draft) => {
    selection.value = { list: "enemies", index: addFormation(draft, table, kind), model: 0 };
    wantsFocus.value = true;
  });
}
