import type { PlayResult } from "../../core/statistics/result.ts";
import type { Scene, SceneRole, SceneShape, Story, StoryStep } from "../../core/story.ts";
import { metricValue } from "../../core/words/numbers.ts";
import { capitalised, midSentence, namesOf, shortened } from "../../core/words/text.ts";
import { theAction, theSetUpZone, wholeSetUp } from "../charts/crop.ts";
import type { Figure, MapScene, MapShape } from "../charts/figure.ts";
import { featuredPoint, MOST_PLAYS_DRAWN } from "../run.ts";
import { isUncertain, type Study, tellingMetrics } from "../study.ts";
import { pointLabel, sweptKeys } from "../sweep.ts";

/** One replayed trial, with its maps if the game has a table. */
export interface ToldTrial {
  /** "A typical trial" */
  readonly title: string;
  /** "Trial 3: charge made, models lost 2." */
  readonly outcome: string;
  readonly story: Story;
  readonly maps: readonly TrialMap[];
}

export interface TrialMap {
  /** The figure's title without the play's name. */
  readonly heading: string;
  readonly figure: Figure;
}

export interface ToldPlay {
  readonly name: string;
  readonly trials: readonly ToldTrial[];
}

/** "At Screen line gap 14 inches, 11e." Empty without a sweep. */
export function featuredWords(study: Study): string {
  const label = pointLabel(sweptKeys(study), study.points[featuredPoint(study.result)]);
  return label && `At one point of the sweep: ${label}.`;
}

/** A map for each different way in which the plays start. */
export function setUpFigures(study: Study): Figure[] {
  const { plays } = study.scenario.points[featuredPoint(study.result)];
  const setUps = new Map<string, { scene: Scene; plays: { name: string }[] }>();
  for (const play of plays) {
    const scene = study.game.scene?.(play.play);
    if (!scene || scene.shapes.length === 0) continue;
    const key = JSON.stringify(scene);
    setUps.set(key, { scene, plays: [...(setUps.get(key)?.plays ?? []), play] });
  }
  // One hull on a bare table says nothing.
  if (setUps.size === 1 && [...setUps.values()][0].scene.shapes.length === 1) return [];
  return [...setUps.values()].slice(0, MOST_PLAYS_DRAWN).map(({ scene, plays: own }, i) => ({
    id: setUps.size > 1 ? `set-up-${i + 1}` : "set-up",
    title: own.length < plays.length ? `The set-up: ${namesOf(own)}` : "The set-up",
    caption: `The table before the first step, to scale. ${featuredWords(study)}`.trim(),
    plot: { kind: "map", scene, box: wholeSetUp(scene) },
  }));
}

function outcomeOf(study: Study, play: PlayResult, { trial, metrics }: Story): string {
  const telling = tellingMetrics(study).filter(
    (metric) => metric.role && (isUncertain([play], metric) || metrics[metric.id] !== 0),
  );
  const facts = telling
    .filter(({ role }) => role !== "cost")
    .slice(0, 3)
    .map((metric) => {
      const value = metrics[metric.id];
      return `${midSentence(metric.label)}: ${metric.kind === "yesNo" ? (value ? "yes" : "no") : metricValue(metric, value)}`;
    });
  return `Trial ${trial}.${facts.length > 0 ? ` ${capitalised(facts.join("; "))}.` : ""}`;
}

function isCramped({ scene }: StoryStep): boolean {
  return scene?.shapes.some(({ role }) => role === "freeGround") ?? false;
}

function lastDrawn({ steps }: Story): StoryStep | undefined {
  return steps.findLast(({ scene }) => scene);
}

/** The last scene, with the spots where its models got out. They have moved since, so no ground is marked as free. */
function endScene({ steps }: Story, end: Scene): MapScene {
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
  };
}

/** The table at the end; and before that, close up, the step at which a model died for lack of room. */
function mapsOf(story: Story, rivals: readonly Story[], id: string, title: string, caption: string): Figure[] {
  const cramped = story.steps.find(isCramped);
  const last = lastDrawn(story);
  const figures: Figure[] = [];
  if (cramped?.scene) {
    const step = story.steps.indexOf(cramped) + 1;
    const why = `At step ${step} a model died for lack of room: its base could not legally be set up on the free ground that was left.`;
    figures.push({
      id: `${id}-no-room`,
      title: `${title}, with no room left`,
      caption: `${caption} ${why}`,
      plot: { kind: "map", scene: cramped.scene, box: theSetUpZone(cramped.scene) },
    });
  }
  if (last?.scene && JSON.stringify(last.models) !== JSON.stringify(cramped?.models)) {
    const scene = endScene(story, last.scene);
    // A play's trials share one crop, so that they can be compared.
    const box = theAction({ ...scene, shapes: rivals.flatMap((rival) => lastDrawn(rival)?.scene?.shapes ?? []) });
    figures.push({ id, title, caption: `${caption} The table as the play ends.`, plot: { kind: "map", scene, box } });
  }
  return figures;
}

const TITLES: Readonly<Record<string, string>> = { typical: "A typical trial", worst: "The worst trial" };

function trialsOf(study: Study, play: PlayResult, index: number, stories: readonly Story[]): ToldTrial[] {
  const own = stories.filter((story) => story.play === play.name);
  const told: ToldTrial[] = [];
  for (const [kind, trial] of Object.entries(play.examples)) {
    const story = own.find((story) => story.trial === trial);
    if (!story || told.some((earlier) => earlier.story === story)) continue;
    if (!(kind in TITLES) && told.some((earlier) => earlier.story.steps.some(isCramped))) continue;
    const isBoth = kind === "typical" && trial === play.examples.worst;
    const title = TITLES[kind] ?? "Another trial";
    const outcome = outcomeOf(study, play, story) + (isBoth ? " No trial went worse." : "");
    const id = `play-${index + 1}-${kind in TITLES ? kind : "other"}`;
    const maps = mapsOf(story, own, id, title, `${outcome} ${featuredWords(study)}`.trim()).map((figure) => ({
      heading: figure.title,
      figure: {
        ...figure,
        rules: study.scenario.points[featuredPoint(study.result)].plays[index].rules,
        title: `${shortened(play.name, 60)}: ${midSentence(figure.title)}`,
      },
    }));
    told.push({ title, outcome, story, maps });
  }
  return told;
}

export function toldPlays(study: Study, stories: readonly Story[]): ToldPlay[] {
  const point = featuredPoint(study.result);
  return study.points[point].plays
    .map((play, i) => ({ name: play.name, trials: trialsOf(study, play, i, stories) }))
    .filter(({ trials }) => trials.length > 0);
}
