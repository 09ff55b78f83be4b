import { LIMITS } from "../../scenario/limits.ts";
import type { Option } from "../analysis/option.ts";
import { closeDialog, Dialog, dialog } from "../controls/dialog.tsx";
import { textAt } from "../document/data.ts";
import { formDataOf } from "../document/form-data.ts";
import { allNames } from "../document/names.ts";
import { fileOf, questionOf } from "../document/question.ts";
import { type Recent, recents } from "../document/recents.ts";
import { Search } from "../pickers/search.tsx";
import { notice } from "../state.ts";
import { EXAMPLE, visit } from "./address.ts";

const MOST_NAMED = 4;

/** Each option's value is a scenario's file. */
function pickScenario(title: string, load: () => Promise<Option[]>): void {
  const onPick = ({ value }: Option): void => {
    closeDialog();
    visit(questionOf(value));
  };
  dialog.value = (
    <Dialog title={title}>
      <Search load={load} onPick={onPick} />
    </Dialog>
  );
}

export function pickExample(): void {
  pickScenario("Examples", async () => [
    { value: EXAMPLE.text, label: "Start again" },
    ...(await import("./examples.ts")).examples,
  ]);
}

function optionOf(recent: Recent): Option {
  const data = formDataOf(recent.text);
  const when = new Date(recent.time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const note = [when, allNames(data).slice(0, MOST_NAMED).join(", ")].filter(Boolean).join(" · ");
  return { value: fileOf(recent), label: textAt(data, ["title"]) ?? "Untitled", note };
}

export function pickRecent(): void {
  pickScenario("Recent scenarios", async () => recents().map(optionOf));
}

export async function openFile(file: File): Promise<void> {
  if (file.size <= LIMITS.bytes) visit(questionOf(await file.text()));
  else notice.value = { text: `${file.name} was not opened: it is larger than the limit of 1 MB.`, isError: true };
}
