import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { problems } from "../analysis/client.ts";
import { ask, text } from "../state.ts";

const MOST_SHOWN = 5;

/** Typing that stops for this long starts a new step of undo. */
const PAUSE_MS = 1000;

/** Puts the caret on a line of the YAML view, which must be showing. */
export function goToLine(line: number): void {
  const area = document.querySelector<HTMLTextAreaElement>(".yaml textarea");
  if (!area) return;
  const start = area.value.split("\n", line - 1).reduce((sum, each) => sum + each.length + 1, 0);
  area.focus();
  area.setSelectionRange(start, start);
  area.scrollTop = (line - 4) * Number.parseFloat(getComputedStyle(area).lineHeight);
}

/** The scenario as the command reads it. */
export function YamlPanel(): VNode {
  const gutter = useRef<HTMLDivElement>(null);
  const typing = useRef({ lastKey: 0 });
  const type = (event: InputEvent): void => {
    if (event.timeStamp - typing.current.lastKey > PAUSE_MS) typing.current = { lastKey: 0 };
    typing.current.lastKey = event.timeStamp;
    ask({ text: (event.currentTarget as HTMLTextAreaElement).value }, typing.current);
  };
  const found = problems.value.slice(0, MOST_SHOWN);
  const numbers = text.value.split("\n", 10_000).map((_, index) => index + 1);
  return (
    <div class="yaml">
      <div class="editor">
        <div ref={gutter} class="gutter" aria-hidden>
          {numbers.join("\n")}
          {found.map(({ line }, index) => line && <mark key={index} style={{ "--row": line }} />)}
        </div>
        <textarea
          aria-label="Scenario as YAML"
          aria-invalid={found.length > 0}
          aria-describedby="yaml-problems"
          value={text.value}
          wrap="off"
          autocapitalize="off"
          autocomplete="off"
          autocorrect="off"
          spellcheck={false}
          onInput={type}
          onScroll={({ currentTarget }) => gutter.current?.scrollTo(0, currentTarget.scrollTop)}
        />
      </div>
      <div id="yaml-problems" aria-live="polite">
        {found.map(({ line, field, message }, index) => (
          <button key={index} type="button" class="problem" onClick={() => goToLine(line ?? 1)}>
            {[line && `Line ${line}`, field, message].filter(Boolean).join(": ")}
          </button>
        ))}
      </div>
    </div>
  );
}
