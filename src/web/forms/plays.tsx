import { Plus } from "lucide-preact";
import type { VNode } from "preact";
import { isMapping } from "../../scenario/document.ts";
import { Button } from "../controls/button.tsx";
import { itemsAt, listAt, type Path, textAt, unusedName, valueAt } from "../document/data.ts";
import { changesTo } from "../document/references.ts";
import { stepOf, withPlays } from "../document/steps.ts";
import { chosenPlay, data } from "../state.ts";
import { Card, InYaml } from "./card.tsx";
import { Field } from "./field.tsx";
import { presets } from "./presets.ts";
import { Problems } from "./problems.tsx";
import { editPlays } from "./step-options.tsx";
import { StepList } from "./steps.tsx";
import { castNow } from "./verbs.ts";

/** A sweep, or a play's `with`. */
function Changes({ at, lead }: { at: Path; lead: string }): VNode {
  const changes = valueAt(data.value, at);
  return (
    <>
      <InYaml lead={lead} entries={Object.entries(isMapping(changes) ? changes : {})} />
      <Problems at={at} />
    </>
  );
}

function PlayCard({ scenario, index, isOnly }: { scenario: unknown; index: number; isOnly: boolean }): VNode {
  const at = ["plays", index];
  const list = [...at, "steps"];
  const steps = listAt(scenario, list);
  const rename = (name: unknown, gesture?: string): void =>
    editPlays((draft) => {
      const play = { list: "plays", index, name: textAt(draft.data, [...at, "name"]) ?? "" };
      for (const { at: swept, keys } of changesTo(draft.data, play))
        draft.rekey(swept, keys.with(1, String(name ?? index)).join("."));
      draft.set([...at, "name"], name);
    }, gesture);
  const remove = (): void => {
    editPlays((draft) => draft.set(at, undefined));
    chosenPlay.value = 0;
  };
  return (
    <Card
      at={at}
      title={textAt(scenario, [...at, "name"]) ?? `Play ${index + 1}`}
      note={steps.map((step) => stepOf(step).verb.replace(/[A-Z]/, " $&").toLowerCase()).join(", ")}
      fold={{ isOpen: chosenPlay.value === index, toggle: () => (chosenPlay.value = index) }}
      onRemove={isOnly ? undefined : remove}
    >
      <div class="fields">
        <Field
          path={[...at, "name"]}
          label="Name"
          kind="name"
          wide
          value={valueAt(scenario, [...at, "name"])}
          onValue={rename}
        />
      </div>
      <Changes at={[...at, "with"]} lead="This play changes the set-up:" />
      <StepList list={list} isEnemy={false} />
    </Card>
  );
}

/** The plays that are compared, each built from steps. */
export function PlaysPanel(): VNode {
  const scenario = withPlays(data.value);
  const plays = itemsAt(scenario, ["plays"]);
  const taken = plays.map((at) => textAt(scenario, [...at, "name"]));
  const add = (name: string, steps?: unknown[]): void =>
    editPlays((draft) => {
      chosenPlay.value = draft.append(["plays"], { name: unusedName(name, taken), steps });
    });
  return (
    <>
      <Problems at={["plays"]} />
      {plays.map((_, index) => (
        <PlayCard key={index} scenario={scenario} index={index} isOnly={plays.length === 1} />
      ))}
      <h3>Add a play</h3>
      <div class="presets">
        {presets(castNow()).map(({ name, steps }) => (
          <Button key={name} label={name} icon={Plus} disabled={!steps} onClick={() => add(name, steps)} />
        ))}
        <Button label="Build my own" icon={Plus} onClick={() => add("My play", ["stay"])} />
      </div>
      <Changes at={["sweep"]} lead="Every play is run over a sweep of" />
    </>
  );
}
