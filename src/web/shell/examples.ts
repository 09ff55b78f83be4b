import { editions } from "../../games/warhammer/editions.ts";
import type { Option } from "../analysis/option.ts";
import { textAt } from "../document/data.ts";
import { dataOf } from "../document/draft.ts";

const files = import.meta.glob<string>("../../../scenarios/**/*.yaml", {
  query: "?raw",
  import: "default",
  eager: true,
});

function exampleOf(file: string): Option {
  const text = file.replace(/^# yaml-language-server.*\n(#?\n)*/, "");
  const [title = "", rules] = ["title", "rules"].map((key) => textAt(dataOf(text), [key]));
  return { value: text, label: title, note: rules !== undefined && rules in editions ? undefined : rules };
}

/** The examples that `disembark init` offers, with the other games last. Each value is the example's text. */
export const examples: Option[] = Object.values(files)
  .map(exampleOf)
  .sort((a, b) => (a.note ?? "").localeCompare(b.note ?? ""));
