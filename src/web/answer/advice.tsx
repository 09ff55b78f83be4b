import { Plus, Sparkles, X } from "lucide-preact";
import type { VNode } from "preact";
import { counted } from "../../core/words/text.ts";
import { adopt, looking, search, suggestion, wanted } from "../advice.ts";
import type { AdviceWanted, Suggestions } from "../analysis/advising.ts";
import { Button } from "../controls/button.tsx";
import { WorkStatus } from "../controls/work.tsx";
import { Field } from "../forms/field.tsx";
import { mode } from "../state.ts";
import { isLive } from "../table/board.ts";

const GOALS: readonly (AdviceWanted & { readonly label: string })[] = [
  { goal: "trade", turns: 1, label: "Trade: my turn and theirs" },
  { goal: "trade", label: "Trade: to my next turn" },
  { goal: "trade", turns: 3, label: "Trade: to the turn after" },
  { goal: "charge", label: "Make a charge this turn" },
  { goal: "survive", label: "Lose the least in their turn" },
  { goal: "objective", label: "Hold the most objectives" },
];

export function FindBestPlay(): VNode {
  const disabled = !isLive.value;
  return (
    <Button
      look="primary"
      label="Find the best play"
      icon={Sparkles}
      disabled={disabled}
      onClick={() => (mode.value = "advice")}
    />
  );
}

function Found({ found }: { found: Suggestions }): VNode {
  return (
    <ol class="found" data-state={found.trials ? "final" : "rough"}>
      {found.plays.map((play) => (
        <li key={play.name}>
          <button type="button" aria-pressed={play === suggestion.value} onClick={() => (looking.value = play.name)}>
            <span>{play.name}</span> <b>{play.figure}</b>
          </button>
          <Button look="icon" label={`Make it a play: ${play.name}`} icon={Plus} onClick={() => adopt(play, found)} />
        </li>
      ))}
    </ol>
  );
}

/** The best plays so far. The one that is chosen is drawn on the table. */
export function AdvicePanel(): VNode {
  const progress = search.progress.value;
  const found = progress?.outcome;
  const orders = suggestion.value?.orders ?? [];
  const { goal, turns } = wanted.value;
  const choose = (index: unknown): void => {
    const { label: _, ...aim } = GOALS[Number(index)];
    wanted.value = aim;
  };
  const figures = found?.trials ? `in ${counted(found.trials, "fresh trial")}` : "from the few trials that picked them";
  return (
    <section class="advice" aria-label="Advice" data-work={progress?.state}>
      <div class="row">
        <Field
          path={["goal"]}
          label="Goal"
          required
          choices={GOALS.map(({ label }, value) => ({ value, label }))}
          value={GOALS.findIndex((each) => each.goal === goal && each.turns === turns)}
          onValue={choose}
        />
        <Button look="icon" label="Back to the set-up" icon={X} onClick={() => (mode.value = "setUp")} />
      </div>
      <WorkStatus work={search} doing="Searching" />
      {found && <Found found={found} />}
      {found && (
        <p class="muted">{`${found.measure}, ${figures}. Tap one to see it, or its plus to make it a play.`}</p>
      )}
      {orders.length > 0 && (
        <details class="more" open>
          <summary>At the table</summary>
          <ol class="orders">
            {orders.map((order, index) => (
              <li key={index}>{order}</li>
            ))}
          </ol>
        </details>
      )}
      {found?.reasons && (
        <details class="more">
          <summary>Why</summary>
          {found.reasons.map(({ topic, text }, index) => (
            <p key={index} class="remark">
              <b>{topic}.</b> {text}
            </p>
          ))}
        </details>
      )}
    </section>
  );
}
