import { RotateCcw, RotateCw, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { Button, RemoveButton } from "../controls/button.tsx";
import { valueAt } from "../document/data.ts";
import { chosenPlay, data, selection } from "../state.ts";
import { inHand, isLive, removeSelected, selected } from "../table/board.ts";
import { TURN_DEGREES, turnSelected } from "../table/keys.ts";
import { sightInWords } from "../table/outlook.tsx";
import { canTurn, isUnit, type Piece, type Selection } from "../table/pieces.ts";
import { putDownAnywhere, type Tool, tool } from "../table/tools.ts";

const PROMPTS: Record<Exclude<Tool["kind"], "unit">, string> = {
  bases: "Tap the table for each model of the new unit.",
  wall: "Drag across the table to draw the wall.",
  lightWall: "Drag across the table to draw the light wall.",
  area: "Drag from one corner of the area to the other.",
  objective: "Tap the table where the objective goes.",
};

function ToolPrompt({ made }: { made: Tool }): VNode {
  return (
    <>
      <p>{made.kind === "unit" ? `Tap the table to put down ${made.name}.` : PROMPTS[made.kind]}</p>
      <Button label="Anywhere" disabled={!isLive.value} onClick={putDownAnywhere} />
      <Button
        look="primary"
        label={made.kind === "bases" ? "Done" : "Cancel"}
        onClick={() => (tool.value = undefined)}
      />
    </>
  );
}

function PieceActions({ piece, held }: { piece: Piece; held: Selection }): VNode {
  const { list, name, shapes } = piece;
  return (
    <>
      <p>
        <strong>{name}</strong>
      </p>
      {isUnit(piece) && canTurn(piece) && !held.alone && (
        <>
          <Button look="icon" label="Turn left" icon={RotateCcw} onClick={() => turnSelected(TURN_DEGREES)} />
          <Button look="icon" label="Turn right" icon={RotateCw} onClick={() => turnSelected(-TURN_DEGREES)} />
        </>
      )}
      {shapes.length > 1 && (
        <Button
          label="One model"
          pressed={!!held.alone}
          onClick={() => (selection.value = { ...held, alone: !held.alone })}
        />
      )}
      {list !== "transports" && list !== "passengers" && (
        <RemoveButton
          label={held.alone ? "Remove this model" : `Remove ${name}`}
          icon={Trash2}
          onClick={removeSelected}
        />
      )}
      {isUnit(piece) && <small>{sightInWords()}</small>}
    </>
  );
}

function hint(): string {
  if (valueAt(data.value, ["sweep"])) return "The sweep overrides parts of this table.";
  if (valueAt(data.value, ["plays", chosenPlay.value, "with"])) return "The chosen play changes parts of this set-up.";
  return "Drag a unit and watch the odds. Tap it for what it sees and reaches.";
}

/** What can be done with whatever is in hand. */
export function Hand(): VNode {
  const [piece, held] = [selected.value, inHand.value];
  return (
    <div class="hand">
      {tool.value ? (
        <ToolPrompt made={tool.value} />
      ) : piece && held ? (
        <PieceActions {...{ piece, held }} />
      ) : (
        <p class="muted">{hint()}</p>
      )}
    </div>
  );
}
