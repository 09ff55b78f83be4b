import { computed, effect, type Signal, signal } from "@preact/signals";
import { freshness, services } from "./analysis/client.ts";
import { LongWork } from "./analysis/long-work.ts";
import type { Overlay, OverlayName } from "./analysis/painting.ts";
import { mode, openings, question } from "./state.ts";
import { isDragging } from "./table/board.ts";

/** The map that is painted on the table. */
export const overlayName: Signal<OverlayName | undefined> = signal();
export const painting: LongWork<Overlay> = new LongWork();

/** The odds come first, and a map of where a piece was a moment ago is of no use. */
const isAtRest = computed(() => freshness.value !== "stale" && !isDragging.value);

let painted: { question: unknown; name: OverlayName } | undefined;

effect(() => {
  void openings.value;
  overlayName.value = undefined;
});

effect(() => {
  const [asked, name] = [question.value, mode.value === "setUp" ? overlayName.value : undefined];
  if (painted?.question === asked && painted.name === name) return;
  painted = name && isAtRest.value ? { question: asked, name } : undefined;
  if (name && painted) painting.start((watcher) => services().paint(asked, name, watcher));
  else painting.clear();
});
