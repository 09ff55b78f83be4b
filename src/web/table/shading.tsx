import type { VNode } from "preact";
import { theme } from "../controls/theme.ts";
import { painting } from "../overlay.ts";
import { pathOf } from "./layers.tsx";

/** The map that was asked for, under everything that stands on the table. */
export function Shading(): VNode | null {
  const { shading, safest } = painting.progress.value?.outcome ?? {};
  if (!shading) return null;
  return (
    <g class="shading">
      {shading.bands.map((band) => (
        <path
          key={band.label}
          style={{ "--fill": band[theme.value] }}
          d={band.boxes.map(({ left, right, bottom, top }) => `M${left} ${-bottom}H${right}V${-top}H${left}Z`).join("")}
        />
      ))}
      {safest && <path class="safest" d={pathOf([safest])} />}
    </g>
  );
}
