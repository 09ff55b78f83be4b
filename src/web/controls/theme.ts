import { effect, type Signal, signal } from "@preact/signals";
import type { MapRole } from "../../core/figure.ts";
import { ROLES, type TableRole } from "../../games/warhammer/figures/roles.ts";
import { themes } from "../../report/charts/theme.ts";
import type { ThemeName } from "../../report/options.ts";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

/** The app follows the device, in the report's own colours. */
export const theme: Signal<ThemeName> = signal(prefersDark.matches ? "dark" : "light");

prefersDark.addEventListener("change", ({ matches }) => {
  theme.value = matches ? "dark" : "light";
});

effect(() => {
  for (const [name, colour] of Object.entries(themes[theme.value])) {
    if (name !== "name" && typeof colour === "string") document.documentElement.style.setProperty(`--${name}`, colour);
  }
});

/** The colours of something on the table, for the style sheet to use. */
export function paint(role: TableRole | MapRole): Record<string, string> {
  const { fill, stroke } = (typeof role === "string" ? ROLES[role] : role)[theme.value];
  return { "--fill": fill, "--stroke": stroke };
}
