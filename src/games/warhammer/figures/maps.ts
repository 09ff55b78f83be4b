import type { MapPlot, MapScene, MapShape, TrialMap } from "../../../core/figure.ts";
import type { Box } from "../../../core/geometry/shape.ts";
import type { Scene, SceneLine, SceneRole, SceneShape, Story, StoryStep } from "../../../core/story.ts";
import { theAction, theSetUpZone, wholeSetUp } from "./crop.ts";
import { ROLES } from "./roles.ts";

function mapOf(scene: MapScene, box: Box): MapPlot {
  return { kind: "map", scene, box, roles: ROLES };
}

export function setUpMap(scene: Scene): MapPlot {
  return mapOf(scene, wholeSetUp(scene));
}

function isCramped({ scene }: StoryStep): boolean {
  return scene?.shapes.some(({ role }) => role === "freeGround") ?? false;
}

function lastDrawn({ steps }: Story): StoryStep | undefined {
  return steps.findLast(({ scene }) => scene);
}

/** Every move and shot of the trial, once. */
function linesOf({ steps }: Story): SceneLine[] {
  return [
    ...new Map(steps.flatMap(({ scene }) => scene?.lines ?? []).map((line) => [JSON.stringify(line), line])).values(),
  ];
}

/** The last scene, with the spots where its models got out. They have moved since, so no ground is marked as free. */
function endScene(story: Story, end: Scene): MapScene {
  const { steps } = story;
  const shapesOf = (scene: Scene | undefined, ...roles: SceneRole[]): SceneShape[] =>
    scene?.shapes.filter(({ role }) => roles.includes(role)) ?? [];
  const zoneIn = (scene?: Scene): string => JSON.stringify(shapesOf(scene, "setUpZone"));
  const out = steps.findLastIndex(({ scene }, i) => zoneIn(scene) !== zoneIn(steps[i - 1]?.scene));
  const spotOf = ({ outline }: SceneShape): string => String(outline[0]);
  const held = new Set([...end.shapes, ...(steps[out - 1]?.scene?.shapes ?? [])].map(spotOf));
  const left = shapesOf(steps[out]?.scene, "passenger", "character").filter((shape) => !held.has(spotOf(shape)));
  const shapes: MapShape[] = end.shapes.filter(({ role }) => role !== "freeGround");
  const marks = left.map(({ outline, name }): MapShape => ({ role: "gotOut", outline, name, detail: "got out here" }));
  return {
    ...end,
    shapes: shapes.toSpliced(shapes.findLastIndex(({ role }) => role === "setUpZone") + 1, 0, ...marks),
    lines: linesOf(story),
  };
}

/** The table at the end; and before that, close up, the step at which a model died for lack of room. */
export function trialMaps(story: Story, siblings: readonly Story[]): TrialMap[] {
  const cramped = story.steps.find(isCramped);
  const last = lastDrawn(story);
  const maps: TrialMap[] = [];
  if (cramped?.scene) {
    const step = story.steps.indexOf(cramped) + 1;
    maps.push({
      closeUp: { id: "no-room", title: "with no room left" },
      caption: `At step ${step} a model died for lack of room: its base could not legally be set up on the free ground that was left.`,
      plot: mapOf({ ...cramped.scene, lines: [] }, theSetUpZone(cramped.scene)),
    });
  }
  if (last?.scene && JSON.stringify(last.models) !== JSON.stringify(cramped?.models)) {
    const scene = endScene(story, last.scene);
    // A play's trials share one crop, so that they can be compared.
    const shapes = siblings.flatMap((sibling) => lastDrawn(sibling)?.scene?.shapes ?? []);
    const box = theAction({ ...scene, shapes, lines: siblings.flatMap(linesOf) });
    maps.push({ caption: "The table as the play ends.", plot: mapOf(scene, box) });
  }
  return maps;
}
