import { computed, effect, type Signal, signal } from "@preact/signals";
import { freshness, services } from "./analysis/client.ts";
import { LongWork } from "./analysis/long-work.ts";
import type { Overlay, OverlayName } from "./analysis/painting.ts";
import { mode, openings, position, question } from "./state.ts";
import { isDragging } from "./table/board.ts";

/** The map that is painted on the table. */
export const overlayName: Signal<OverlayName | undefined> = signal();
export const painting: LongWork<Overlay> = new LongWork();

/** The odds come first, and a map of where a piece was a moment ago is of no use. */
const isAtRest = computed(() => freshness.value !== "stale" && !isDragging.value);

let painted: { question: unknown; position: string; name: OverlayName } | undefined;

effect(() => {
  void openings.value;
  overlayName.value = undefined;
});

effect(() => {
  const [asked, name] = [question.value, mode.value === "setUp" ? overlayName.value : undefined];
  const isUnmoved = painted?.position === position.value && painting.progress.peek()?.state === "done";
  if (painted && painted.name === name && (painted.question === asked || isUnmoved)) return;
  painted = name && isAtRest.value ? { question: asked, position: position.value, name } : undefined;
  if (name && painted) painting.start((watcher) => services().paint(asked, name, watcher));
  else painting.clear();
});
