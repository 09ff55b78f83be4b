import type { Option } from "../analysis/catalogue.ts";
import { textAt } from "../document/data.ts";
import { dataOf } from "../document/draft.ts";

const files = import.meta.glob<string>("../../../scenarios/**/*.yaml", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** The examples that `disembark init` offers, Warhammer's first. Each value is the example's text. */
export const examples: Option[] = Object.values(files)
  .map((text) => ({ text: text.replace(/^# yaml-language-server.*\n+/, ""), data: dataOf(text) }))
  .map(({ text, data }) => ({ value: text, label: textAt(data, ["title"]) ?? "", note: textAt(data, ["rules"]) }))
  .sort((a, b) => Number(/^\D/.test(a.note ?? "")) - Number(/^\D/.test(b.note ?? "")));
