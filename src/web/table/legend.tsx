import type { VNode } from "preact";
import { ROLES, type TableRole } from "../../games/warhammer/figures/roles.ts";
import { paint } from "../controls/theme.ts";
import { frame } from "../trial.ts";

const SET_UP: Partial<Record<TableRole, string>> = {
  setUpZone: "3″ and 6″ zones",
  engagementRange: ROLES.engagementRange.name,
  passenger: "Where they get out",
};

export function Legend(): VNode {
  const scene = frame.value?.scene;
  const drawn = [...(scene?.shapes ?? []), ...(scene?.lines ?? [])];
  const roles = (Object.keys(ROLES) as TableRole[]).filter((role) =>
    scene ? drawn.some((each) => each.role === role) : role in SET_UP,
  );
  return (
    <ul class="legend">
      {roles.map((role) => (
        <li key={role} style={paint(role)}>
          {scene ? ROLES[role].name : SET_UP[role]}
        </li>
      ))}
    </ul>
  );
}
