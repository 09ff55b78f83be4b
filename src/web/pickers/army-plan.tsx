import { Sparkles } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Report } from "../../report/blocks.ts";
import { services } from "../analysis/client.ts";
import { LongWork } from "../analysis/long-work.ts";
import { Blocks } from "../controls/blocks.tsx";
import { Button } from "../controls/button.tsx";
import { WorkStatus } from "../controls/work.tsx";
import { contentOf, enemyList, ownList, type PastedList } from "./lists.ts";

const planning = new LongWork<Report>();

function plan(against?: PastedList): void {
  planning.start(async (watcher) =>
    services().planArmy(await contentOf(ownList.value), against && (await contentOf(against)), watcher),
  );
}

/** Who rides in what, and what each transport earns, for the list that was pasted. */
export function ArmyPlan(): VNode {
  const { state, outcome: report } = planning.progress.value ?? {};
  const theirs = enemyList.value;
  const hasTheirs = typeof theirs !== "string" || theirs.trim() !== "";
  useEffect(() => () => planning.clear(), []);
  return (
    <section class="plan" aria-label="Army plan">
      {state !== "running" && (
        <div class="row even">
          <Button
            look={report ? undefined : "primary"}
            label="Plan who rides in what"
            icon={Sparkles}
            onClick={() => plan()}
          />
          {hasTheirs && <Button label="Plan against their list" onClick={() => plan(theirs)} />}
        </div>
      )}
      <WorkStatus work={planning} doing="Rating the rides" />
      {report && <Blocks blocks={report.blocks} facts={report.facts} isFinal />}
    </section>
  );
}
