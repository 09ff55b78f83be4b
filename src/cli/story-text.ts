import type { Story } from "../core/story.ts";
import { exact } from "../core/words/numbers.ts";
import { playCalled } from "../runner/replay.ts";
import type { Scenario } from "../scenario/scenario.ts";

/** A trial as the terminal tells it: which one it is, each step with its dice, and how it ended. */
export function storyText(scenario: Scenario, story: Story, { point, seed }: { point: number; seed: string }): string {
  const { values, plays } = scenario.points[point];
  const play = playCalled(plays, story.play);
  const { game } = scenario;
  const swept = Object.entries(values).map(([path, value]) => `${path} = ${JSON.stringify(value)}`);
  const heading = [
    scenario.title,
    [story.play, game.rules[play.rules], `trial ${story.trial}`, `seed ${seed}`].join(" · "),
    ...(swept.length > 0 ? [`Sweep point ${point} (of 0 to ${scenario.points.length - 1}): ${swept.join(", ")}`] : []),
  ];
  const steps = story.steps.map(({ step, log }, i) => [play.steps[i] ?? step, ...log.map((line) => `  ${line}`)]);
  const ending = game.metrics
    .filter(({ id }) => id in story.metrics)
    .map(({ id, label, kind }) => {
      const value = story.metrics[id];
      return `  ${label}: ${kind === "yesNo" ? (value ? "yes" : "no") : exact(value)}`;
    });
  return [heading, ...steps, ["At the end", ...ending]].map((lines) => lines.join("\n")).join("\n\n");
}
