import type { VNode } from "preact";
import type { MapRole } from "../../report/charts/figure.ts";
import { ROLE_NAMES, rolesOf } from "../../report/charts/map-parts.ts";
import { frame } from "../answer/trial.ts";
import { paint } from "../shell/theme.ts";

const SET_UP: Partial<Record<MapRole, string>> = {
  setUpZone: "3″ and 6″ zones",
  engagementRange: ROLE_NAMES.engagementRange,
  passenger: "Where they get out",
};

export function Legend(): VNode {
  const scene = frame.value?.scene;
  const names = scene ? ROLE_NAMES : SET_UP;
  const roles = scene ? rolesOf(scene.shapes) : (Object.keys(SET_UP) as MapRole[]);
  return (
    <ul class="legend">
      {roles.map((role) => (
        <li key={role} style={paint(role)}>
          {names[role]}
        </li>
      ))}
    </ul>
  );
}
