import { ChartBar, Code, LayoutGrid, ListOrdered, type LucideIcon, Truck } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { DATA_CREDIT, UNOFFICIAL } from "../../report/credits.ts";
import { AdvicePanel } from "../answer/advice.tsx";
import { AnswerPanel, Headline } from "../answer/answer.tsx";
import { Odds } from "../answer/odds.tsx";
import { Button } from "../controls/button.tsx";
import { dialog } from "../controls/dialog.tsx";
import { BattlefieldPanel } from "../forms/battlefield.tsx";
import { PlaysPanel } from "../forms/plays.tsx";
import { RidePanel } from "../forms/ride.tsx";
import { YamlPanel } from "../forms/yaml.tsx";
import { isWide } from "../screen.ts";
import { data, isWarhammer, mode, openings, type Tab, tab } from "../state.ts";
import { FirstProblem, Notice } from "./alerts.tsx";
import { Header } from "./header.tsx";
import { Stage } from "./stage.tsx";

const TABS: readonly { id: Tab; label: string; icon: LucideIcon; Form?: () => VNode }[] = [
  { id: "table", label: "Table", icon: LayoutGrid, Form: BattlefieldPanel },
  { id: "ride", label: "Ride", icon: Truck, Form: RidePanel },
  { id: "plays", label: "Plays", icon: ListOrdered, Form: PlaysPanel },
  { id: "odds", label: "Verdict", icon: ChartBar },
  { id: "yaml", label: "YAML", icon: Code },
];

function Credits(): VNode {
  return (
    <footer>
      <a href={DATA_CREDIT.url} target="_blank" rel="noreferrer">
        {DATA_CREDIT.text}
      </a>
      . Ability data is CC BY 4.0, by Alpaca Software and the 40kdc community contributors, and is abridged here.{" "}
      {UNOFFICIAL}
    </footer>
  );
}

function Editor({ Form }: { Form?: () => VNode }): VNode {
  if (!Form) return <YamlPanel />;
  return data.value ? <Form /> : <p class="muted">The forms cannot show this scenario. Open the YAML view.</p>;
}

/** A phone shows one tab at a time. A wide screen always shows the table and the verdict beside the tabs. */
export function App(): VNode {
  const tabs = TABS.filter(({ id, Form }) => (Form ? isWarhammer.value : id !== "odds" || !isWide.value));
  const { id: shown, Form } = tabs.find(({ id }) => id === tab.value) ?? tabs[tabs.length - 1];
  useLayoutEffect(() => void scrollTo(0, 0), [shown, openings.value]);
  const shows = (id: Tab): boolean => isWide.value || shown === id;
  return (
    <div class="app" data-tab={shown} data-table={isWarhammer.value} data-mode={mode.value}>
      <Header />
      <div class="strip">
        <Odds />
        <FirstProblem />
      </div>
      <nav aria-label="Views">
        {tabs.map(({ id, label, icon }) => (
          <Button key={id} look="tool" {...{ label, icon }} pressed={shown === id} onClick={() => (tab.value = id)} />
        ))}
      </nav>
      <main key={isWide.value || shown}>
        {isWarhammer.value && shows("table") && <Stage />}
        {!isWide.value && shown === "table" && mode.value === "setUp" && <Headline />}
        {shown !== "odds" && (
          <section key={`${shown} ${openings.value}`} class="panel" aria-label="Scenario">
            <Editor Form={Form} />
          </section>
        )}
        {isWide.value && mode.value === "advice" ? (
          <div class="answer">
            <AdvicePanel />
          </div>
        ) : (
          shows("odds") && <AnswerPanel key={openings.value} />
        )}
        <Credits />
      </main>
      <Notice />
      {dialog.value}
    </div>
  );
}
