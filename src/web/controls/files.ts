import { LIMITS } from "../../scenario/limits.ts";
import { textAt } from "../document/data.ts";
import { data, notice, open, question, text } from "../state.ts";

/** The scenario's title in plain letters, so that nothing in it can choose a folder or a type of file. */
export function fileStem(): string {
  const words = (textAt(data.value, ["title"]) ?? "").toLowerCase().match(/[a-z0-9]+/g) ?? ["scenario"];
  return words.join("-").slice(0, 60);
}

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function saveScenario(): void {
  download(`${fileStem()}.yaml`, new Blob([text.value], { type: "application/yaml" }));
}

export function openText(opened: string): void {
  open({ ...question.value, text: opened });
}

export async function openFile(file: File): Promise<void> {
  if (file.size <= LIMITS.bytes) openText(await file.text());
  else notice.value = { text: `${file.name} was not opened: it is larger than the limit of 1 MB.`, isError: true };
}

export async function copy(copied: string, done: string, instead: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(copied);
    notice.value = { text: done };
  } catch {
    notice.value = { text: `This browser would not copy it. ${instead}`, isError: true };
  }
}
