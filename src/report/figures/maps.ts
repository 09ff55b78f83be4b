import type { Figure } from "../../core/figure.ts";
import type { PlayResult } from "../../core/statistics/result.ts";
import type { Scene, Story } from "../../core/story.ts";
import { metricValue } from "../../core/words/numbers.ts";
import { capitalised, midSentence, namesOf, shortened } from "../../core/words/text.ts";
import { MOST_PLAYS_DRAWN } from "../run.ts";
import { featuredPoint, featuredWords, isUncertain, type Study, tellingMetrics } from "../study.ts";
import { captioned } from "./parts.ts";

/** One replayed trial, with its maps if the game has a table. */
export interface ToldTrial {
  /** "A typical trial" */
  readonly title: string;
  /** "Trial 3: charge made, models lost 2." */
  readonly outcome: string;
  readonly story: Story;
  readonly maps: readonly HeadedMap[];
}

export interface HeadedMap {
  /** The figure's title without the play's name. */
  readonly heading: string;
  readonly figure: Figure;
}

export interface ToldPlay {
  readonly name: string;
  readonly trials: readonly ToldTrial[];
}

/** A map for each different way in which the plays start. */
export function setUpFigures(study: Study): Figure[] {
  const { figures } = study.game;
  if (!figures) return [];
  const { plays } = study.scenario.points[featuredPoint(study)];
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
    plot: figures.setUpMap(scene),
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

const TITLES: Readonly<Record<string, string>> = { typical: "A typical trial", worst: "The worst trial" };

function trialsOf(study: Study, play: PlayResult, index: number, stories: readonly Story[]): ToldTrial[] {
  const own = stories.filter((story) => story.play === play.name);
  const { rules } = study.scenario.points[featuredPoint(study)].plays[index];
  const told: ToldTrial[] = [];
  let hasCloseUp = false;
  for (const [kind, trial] of Object.entries(play.examples)) {
    const story = own.find((story) => story.trial === trial);
    // Any other example is there for its close-up.
    if (!story || told.some((earlier) => earlier.story === story) || (!(kind in TITLES) && hasCloseUp)) continue;
    const isBoth = kind === "typical" && trial === play.examples.worst;
    const title = TITLES[kind] ?? "Another trial";
    const outcome = captioned(outcomeOf(study, play, story), isBoth && "No trial went worse.");
    const maps = (study.game.figures?.trialMaps(story, own) ?? []).map(({ caption, plot, closeUp }) => {
      hasCloseUp ||= closeUp !== undefined;
      const heading = closeUp ? `${title}, ${closeUp.title}` : title;
      const figure = {
        id: `play-${index + 1}-${kind in TITLES ? kind : "other"}${closeUp ? `-${closeUp.id}` : ""}`,
        title: `${shortened(play.name, 60)}: ${midSentence(heading)}`,
        caption: captioned(outcome, featuredWords(study), caption),
        plot,
        rules,
      };
      return { heading, figure };
    });
    told.push({ title, outcome, story, maps });
  }
  return told;
}

export function toldPlays(study: Study, stories: readonly Story[]): ToldPlay[] {
  const point = featuredPoint(study);
  return study.points[point].plays
    .map((play, i) => ({ name: play.name, trials: trialsOf(study, play, i, stories) }))
    .filter(({ trials }) => trials.length > 0);
}
