import { Focus, Maximize, Minus, Plus } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { AdvicePanel, FindBestPlay } from "../answer/advice.tsx";
import { OverlayPanel } from "../answer/overlay.tsx";
import { Stepper, StepThrough } from "../answer/stepper.tsx";
import { Button } from "../controls/button.tsx";
import { isWide } from "../screen.ts";
import { mode } from "../state.ts";
import { Legend } from "../table/legend.tsx";
import { Table } from "../table/table.tsx";
import { isFollowing, showAction, showTable, zoom } from "../table/view.ts";
import { Toolbar } from "./toolbar.tsx";

function ZoomButtons(): VNode {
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

/** The table, with the controls for whatever it is being used for. */
export function Stage(): VNode {
  const stage = useRef<HTMLElement>(null);
  const use = mode.value;
  useEffect(() => {
    if (use !== "setUp") stage.current?.scrollIntoView({ block: "start" });
  }, [use]);
  return (
    <section ref={stage} class="stage">
      <div class="board">
        <Table />
        <ZoomButtons />
      </div>
      <div class="controls">
        {use === "trial" && <Stepper />}
        {use === "advice" && !isWide.value && <AdvicePanel />}
        {use === "setUp" && (
          <>
            <Toolbar />
            <OverlayPanel />
            <div class="row even actions">
              <FindBestPlay />
              <StepThrough />
            </div>
          </>
        )}
        <Legend />
      </div>
    </section>
  );
}
