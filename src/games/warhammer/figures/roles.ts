import type { MapRole, Paint } from "../../../core/figure.ts";
import type { SceneLine, SceneRole } from "../../../core/story.ts";

/** A map also marks where models that have since moved on were set up. */
export type TableRole = SceneRole | SceneLine["role"] | "gotOut";

const NONE = "transparent";

/** A fill and a stroke for the light theme, then for the dark. */
export function paints(light: readonly string[], dark: readonly string[]): Pick<MapRole, "light" | "dark"> {
  const paint = ([fill, stroke = NONE]: readonly string[]): Paint => ({ fill, stroke });
  return { light: paint(light), dark: paint(dark) };
}

/** In the legend's order. */
export const ROLES: Readonly<Record<TableRole, MapRole>> = {
  transport: {
    name: "Transport",
    kind: "piece",
    isNamed: true,
    ...paints(["#a9cbe3", "#0b3563"], ["#24537a", "#a9d6f2"]),
  },
  wreck: {
    name: "Wreck",
    kind: "piece",
    isNamed: true,
    isDashed: true,
    ...paints(["#d3d7de", "#586273"], ["#353d4a", "#a0aab9"]),
  },
  passenger: {
    name: "Passenger",
    kind: "piece",
    isNamed: true,
    ...paints(["#0072b2", "#004670"], ["#56b4e9", "#0b3563"]),
  },
  character: {
    name: "Character",
    kind: "piece",
    isNamed: true,
    ...paints(["#071f38", "#56b4e9"], ["#ffffff", "#56b4e9"]),
  },
  casualty: {
    name: "Casualty",
    kind: "piece",
    isDashed: true,
    ...paints(["rgba(255,255,255,0.35)", "#171c26"], ["rgba(23,28,36,0.35)", "#eef1f5"]),
  },
  gotOut: {
    name: "Got out here",
    kind: "piece",
    ...paints(["rgba(0,114,178,0.1)", "rgba(0,114,178,0.6)"], ["rgba(86,180,233,0.1)", "rgba(86,180,233,0.6)"]),
  },
  enemy: { name: "Enemy", kind: "piece", isNamed: true, ...paints(["#d55e00", "#8a3d00"], ["#f0853a", "#5e2c05"]) },
  friend: { name: "Friend", kind: "piece", isNamed: true, ...paints(["#7fcfb9", "#00694d"], ["#17795e", "#7fe0c3"]) },
  move: { name: "Move", kind: "arrow", ...paints(["rgba(23,28,38,0.75)"], ["rgba(238,241,245,0.8)"]) },
  shot: { name: "Shot", kind: "arrow", isDashed: true, ...paints(["#b0246f"], ["#f5a3d0"]) },
  setUpZone: { name: "Set-up zone", kind: "zone", ...paints(["rgba(86,180,233,0.27)"], ["rgba(86,180,233,0.2)"]) },
  engagementRange: {
    name: "Engagement range",
    kind: "zone",
    ...paints(["rgba(240,70,70,0.17)"], ["rgba(255,90,80,0.2)"]),
  },
  freeGround: { name: "Free ground left", kind: "zone", ...paints(["#f0e442"], ["#b8ae2e"]) },
  objective: {
    name: "Objective",
    kind: "ground",
    isNamed: true,
    ...paints(["rgba(0,158,115,0.13)", "#008560"], ["rgba(44,199,155,0.13)", "#2cc79b"]),
  },
  impassable: { name: "Impassable", kind: "zone", ...paints(["rgba(88,98,115,0.55)"], ["rgba(140,151,168,0.5)"]) },
  wall: { name: "Wall", kind: "zone", ...paints(["#3d4451"], ["#8d98a8"]) },
  lightWall: { name: "Light wall", kind: "zone", ...paints(["#c39a4b"], ["#9c7c3c"]) },
  area: {
    name: "Terrain area",
    kind: "ground",
    ...paints(["rgba(138,116,80,0.16)", "rgba(120,100,68,0.6)"], ["rgba(200,175,130,0.13)", "rgba(200,175,130,0.5)"]),
  },
  deploymentZone: {
    name: "Deployment zone",
    kind: "ground",
    isDashed: true,
    ...paints(["rgba(204,121,167,0.07)", "rgba(176,84,135,0.6)"], ["rgba(224,143,188,0.06)", "rgba(224,143,188,0.55)"]),
  },
};
