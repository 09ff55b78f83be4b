import { type Signal, signal } from "@preact/signals";

/** The same width as in styles/layout.css. */
const wide = matchMedia("(min-width: 1100px)");

export const isWide: Signal<boolean> = signal(wide.matches);

wide.addEventListener("change", ({ matches }) => {
  isWide.value = matches;
});
