import { batch } from "@preact/signals";
import { X } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Problem } from "../../scenario/bad-input.ts";
import { problems } from "../analysis/client.ts";
import { Button } from "../controls/button.tsx";
import { inFormWords } from "../controls/wording.ts";
import { goToLine } from "../forms/yaml.tsx";
import { chosenPlay, data, isWarhammer, notice, selection, type Tab, tab } from "../state.ts";
import { pieceIdOf } from "../table/pieces.ts";

const NOTICE_MS = 4000;

const TABS_BY_KEY: ReadonlyMap<unknown, Tab> = new Map([
  ...["transport", "transports", "passengers", "faction", "detachment", "commandPoints"].map(
    (key) => [key, "ride"] as const,
  ),
  ...["enemies", "enemyCommandPoints", "friends", "terrain", "objectives", "layout", "round", "table"].map(
    (key) => [key, "table"] as const,
  ),
  ["plays", "plays"],
  ["trials", "odds"],
]);

/** Opens the form that has the problem's field, or else the YAML at its line. */
function reveal({ path, line }: Problem): void {
  const hasForms = path[0] === "trials" || (isWarhammer.value && data.value);
  batch(() => {
    tab.value = hasForms ? (TABS_BY_KEY.get(path[0]) ?? "yaml") : "yaml";
    const piece = pieceIdOf(path);
    if (piece) selection.value = { ...piece, model: 0 };
    if (path[0] === "plays" && typeof path[1] === "number") chosenPlay.value = path[1];
  });
  // The form is drawn in one frame, and its messages in the next.
  setTimeout(() => {
    if (tab.value === "yaml") return goToLine(line ?? 1);
    document.querySelector(".card .problem")?.scrollIntoView({ block: "center" });
    document.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
  }, 100);
}

/** Says why there is no answer, wherever the field at fault may be. */
export function FirstProblem(): VNode {
  const [first] = problems.value;
  return (
    <div class="first-problem" role="status">
      {first && (
        <>
          <p>{tab.value === "yaml" ? first.message : inFormWords(first.message)}</p>
          <Button label="Show me" onClick={() => reveal(first)} />
        </>
      )}
    </div>
  );
}

/** Good news goes by itself. Bad news, or an offer, stays until it is dismissed. */
export function Notice(): VNode {
  const shown = notice.value;
  const dismiss = (): void => {
    notice.value = undefined;
  };
  useEffect(() => {
    const timer = shown && !shown.isError && !shown.offer ? setTimeout(dismiss, NOTICE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div class={shown?.isError ? "notice error" : "notice"} role="alert">
      {shown && (
        <>
          <p>{shown.text}</p>
          {shown.offer && <Button look="quiet" label={shown.offer.label} onClick={shown.offer.take} />}
          <Button look="icon" label="Dismiss" icon={X} onClick={dismiss} />
        </>
      )}
    </div>
  );
}
