import {
  BrickWall,
  CircleDashed,
  CirclePlus,
  Ellipsis,
  Flag,
  Focus,
  type LucideIcon,
  Map as MapIcon,
  Maximize,
  Minus,
  Plus,
  RotateCcw,
  RotateCw,
  Trash2,
} from "lucide-preact";
import type { VNode } from "preact";
import type { Formation } from "../../core/geometry/formation.ts";
import { Button } from "../controls/button.tsx";
import { valueAt } from "../document/data.ts";
import { pickLayout } from "../pickers/lookups.tsx";
import { chosenPlay, data, edit, selection } from "../state.ts";
import { addFormation, firstHull, freeSpot } from "../table/additions.ts";
import {
  isLive,
  movesAlone,
  pieces,
  removeSelected,
  selected,
  setup,
  singly,
  type Tool,
  tool,
} from "../table/board.ts";
import { putDown } from "../table/gestures.ts";
import { TURN_DEGREES, turnSelected } from "../table/keys.ts";
import { inchesText, tapeTo } from "../table/measure.ts";
import type { Piece } from "../table/pieces.ts";
import { camera, isFollowing, showAction, showTable, zoom } from "../table/view.ts";

const PROMPTS: Record<Tool, string> = {
  model: "Tap the table for each enemy model.",
  wall: "Drag across the table to draw the wall.",
  objective: "Tap the table where the objective goes.",
};

function ToolButton({ made, label, icon }: { made: Tool; label: string; icon: LucideIcon }): VNode {
  const onClick = ({ detail }: MouseEvent): void => {
    const isByKeyboard = detail === 0;
    if (isByKeyboard && setup.value) putDown(made, freeSpot(setup.value, [camera.value.x, camera.value.y]));
    else tool.value = tool.value === made ? undefined : made;
  };
  return <Button look="tool" {...{ label, icon, onClick }} pressed={tool.value === made} disabled={!isLive.value} />;
}

function FormationButton({ kind, label, icon }: { kind: Formation["kind"]; label: string; icon: LucideIcon }): VNode {
  const table = setup.value;
  const onClick = (): void =>
    edit((draft) => {
      tool.value = undefined;
      if (table) selection.value = { list: "enemies", index: addFormation(draft, table, kind), model: 0 };
    });
  return <Button look="tool" {...{ label, icon, onClick }} disabled={!isLive.value || !table || !firstHull(table)} />;
}

export function Tools(): VNode {
  return (
    <div class="tools" role="toolbar" aria-label="Add to the table">
      <ToolButton made="model" label="Enemy" icon={CirclePlus} />
      <FormationButton kind="line" label="Line" icon={Ellipsis} />
      <FormationButton kind="ring" label="Ring" icon={CircleDashed} />
      <ToolButton made="wall" label="Wall" icon={BrickWall} />
      <ToolButton made="objective" label="Objective" icon={Flag} />
      <Button look="tool" label="Layout" icon={MapIcon} onClick={pickLayout} />
    </div>
  );
}

export function ZoomButtons(): VNode {
  return (
    <div class="zoom">
      <Button look="icon" label="Zoom in" icon={Plus} onClick={() => zoom(1.4)} />
      <Button look="icon" label="Zoom out" icon={Minus} onClick={() => zoom(1 / 1.4)} />
      <Button
        look="icon"
        label={isFollowing.value ? "Show the whole table" : "Show the action"}
        icon={isFollowing.value ? Maximize : Focus}
        onClick={isFollowing.value ? showTable : showAction}
      />
    </div>
  );
}

function PieceActions({ piece }: { piece: Piece }): VNode {
  const { list, name, shapes } = piece;
  const tape = list === "enemies" ? tapeTo(piece, pieces.value) : undefined;
  return (
    <>
      <p>
        <strong>{name}</strong> {tape && `${inchesText(tape.inches)} away`}
      </p>
      {list === "transports" && (
        <>
          <Button look="icon" label="Turn left" icon={RotateCcw} onClick={() => turnSelected(TURN_DEGREES)} />
          <Button look="icon" label="Turn right" icon={RotateCw} onClick={() => turnSelected(-TURN_DEGREES)} />
        </>
      )}
      {shapes.length > 1 && (
        <Button label="One model" pressed={singly.value} onClick={() => (singly.value = !singly.value)} />
      )}
      {list !== "transports" && list !== "passengers" && (
        <Button
          look="icon"
          label={movesAlone(piece) ? "Remove this model" : `Remove ${name}`}
          icon={Trash2}
          onClick={removeSelected}
        />
      )}
    </>
  );
}

function advice(): string {
  if (valueAt(data.value, ["sweep"])) return "The sweep overrides parts of this table.";
  if (valueAt(data.value, ["plays", chosenPlay.value, "with"])) return "The chosen play changes parts of this set-up.";
  return "Drag the transport or the enemy, and watch the odds.";
}

/** What can be done with whatever is in hand. */
export function Hand(): VNode {
  return (
    <div class="hand">
      {tool.value ? (
        <>
          <p>{PROMPTS[tool.value]}</p>
          <Button look="primary" label="Done" onClick={() => (tool.value = undefined)} />
        </>
      ) : selected.value ? (
        <PieceActions piece={selected.value} />
      ) : (
        <p class="muted">{advice()}</p>
      )}
    </div>
  );
}
