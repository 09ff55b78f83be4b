import { BookOpen, Download, FolderOpen, History, Menu, Redo2, Share2, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../controls/button.tsx";
import { saveScenario } from "../controls/files.ts";
import { textAt } from "../document/data.ts";
import { data, history, redo, undo } from "../state.ts";
import { openFile, pickExample, pickRecent } from "./opening.tsx";
import { shareLink } from "./share.tsx";

function FileMenu(): VNode {
  const chooser = useRef<HTMLInputElement>(null);
  const menu = useRef<HTMLDivElement>(null);
  const closing = (act: () => void) => (): void => {
    menu.current?.hidePopover();
    act();
  };
  const chosen = async (input: HTMLInputElement): Promise<void> => {
    if (input.files?.[0]) await openFile(input.files[0]);
    input.value = "";
  };
  return (
    <>
      <button type="button" class="icon menu-button" aria-label="Menu" popovertarget="file-menu">
        <Menu size={18} aria-hidden />
      </button>
      <div ref={menu} id="file-menu" popover="auto">
        <Button look="quiet" label="Recent" icon={History} onClick={closing(pickRecent)} />
        <Button look="quiet" label="Examples" icon={BookOpen} onClick={closing(pickExample)} />
        <Button look="quiet" label="Open YAML" icon={FolderOpen} onClick={closing(() => chooser.current?.click())} />
        <Button look="quiet" label="Save YAML" icon={Download} onClick={closing(saveScenario)} />
      </div>
      <input ref={chooser} type="file" hidden onChange={({ currentTarget }) => chosen(currentTarget)} />
    </>
  );
}

export function Header(): VNode {
  const { past, future } = history.value;
  return (
    <header class="top">
      <span class="brand">Disembark</span>
      <h1>{textAt(data.value, ["title"]) ?? "Your scenario"}</h1>
      <Button look="icon" label="Undo" icon={Undo2} disabled={past.length === 0} onClick={undo} />
      <Button look="icon" label="Redo" icon={Redo2} disabled={future.length === 0} onClick={redo} />
      <FileMenu />
      <Button look="primary" label="Share" icon={Share2} onClick={shareLink} />
    </header>
  );
}
