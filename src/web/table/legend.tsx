import type { VNode } from "preact";
import { ROLES } from "../../games/warhammer/figures/roles.ts";
import { paint } from "../controls/theme.ts";
import { picture } from "../trial.ts";
import { pieces, selected } from "./board.ts";
import { reaches } from "./outlook.tsx";
import { isUnit } from "./pieces.ts";

/** What the set-up always shows. Its pieces are named on the table, but for terrain. */
const SET_UP: Readonly<Record<string, string>> = {
  setUpZone: "3″ and 6″ zones",
  engagementRange: ROLES.engagementRange.name,
  passenger: "Where they get out",
};

export function Legend(): VNode {
  const shown = picture.value;
  const drawn = shown
    ? [...shown.scene.shapes, ...(shown.scene.lines ?? [])]
    : pieces.value.filter(({ list }) => list === "terrain");
  const named = shown ? {} : SET_UP;
  const roles = Object.entries(shown?.roles ?? ROLES).filter(
    ([role]) => role in named || drawn.some((each) => each.role === role),
  );
  return (
    <ul class="legend">
      {!shown &&
        reaches.value.map(({ kind, label, inches }) => (
          <li key={kind} class={`reach ${kind}`}>{`${label} ${inches}″`}</li>
        ))}
      {!shown && selected.value && isUnit(selected.value) && <li class="sight">In its sight</li>}
      {roles.map(([role, look]) => (
        <li key={role} class={role} style={paint(look)}>
          {named[role] ?? look.name}
        </li>
      ))}
    </ul>
  );
}
