import { textAt } from "../document/data.ts";
import { fileOf } from "../document/question.ts";
import { data, notice, question } from "../state.ts";

/** The scenario's title in letters and figures, so that nothing in it can choose a folder or a type of file. */
export function fileStem(): string {
  const words = (textAt(data.value, ["title"]) ?? "").toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["scenario"];
  return [...words.join("-")].slice(0, 60).join("");
}

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function saveScenario(): void {
  download(`${fileStem()}.yaml`, new Blob([fileOf(question.value)], { type: "application/yaml" }));
}

export async function copy(copied: string, done: string, instead: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(copied);
    notice.value = { text: done };
  } catch {
    notice.value = { text: `This browser would not copy it. ${instead}`, isError: true };
  }
}
