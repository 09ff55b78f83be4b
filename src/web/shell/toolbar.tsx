import { type Signal, signal } from "@preact/signals";
import {
  BrickWall,
  CircleDashed,
  CirclePlus,
  ClipboardPaste,
  Ellipsis,
  Fence,
  Flag,
  Flame,
  type LucideIcon,
  Map as MapIcon,
  Radar,
  Search,
  SquareDashed,
  Swords,
} from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../controls/button.tsx";
import { overlayName } from "../overlay.ts";
import { pasteEnemies } from "../pickers/army.tsx";
import { pickLayout } from "../pickers/layout.ts";
import { pickEnemy } from "../pickers/lookups.tsx";
import { firstHull } from "../table/additions.ts";
import { isLive, setup } from "../table/board.ts";
import { putDownFormation, type Tool, tool } from "../table/tools.ts";
import { Hand } from "./hand.tsx";

interface Item {
  readonly label: string;
  readonly icon: LucideIcon;
  readonly needsHull?: boolean;
  use(): void;
}

function taking(kind: Exclude<Tool["kind"], "unit">): () => void {
  return () => (tool.value = { kind });
}

const DRAWERS: Readonly<Record<string, { readonly icon: LucideIcon; readonly items: readonly Item[] }>> = {
  Enemy: {
    icon: Swords,
    items: [
      { label: "Search", icon: Search, use: pickEnemy },
      { label: "Their list", icon: ClipboardPaste, use: pasteEnemies },
      { label: "Bases", icon: CirclePlus, use: taking("bases") },
      { label: "Line", icon: Ellipsis, needsHull: true, use: () => putDownFormation("line") },
      { label: "Ring", icon: CircleDashed, needsHull: true, use: () => putDownFormation("ring") },
    ],
  },
  Terrain: {
    icon: BrickWall,
    items: [
      { label: "Area", icon: SquareDashed, use: taking("area") },
      { label: "Wall", icon: BrickWall, use: taking("wall") },
      { label: "Light wall", icon: Fence, use: taking("lightWall") },
      { label: "Objective", icon: Flag, use: taking("objective") },
      { label: "Layout", icon: MapIcon, use: pickLayout },
    ],
  },
};

const OVERLAYS = [
  { name: "danger", label: "Danger map", icon: Flame },
  { name: "charge", label: "Charge map", icon: Radar },
] as const;

const openDrawer: Signal<string | undefined> = signal();

function Drawer({ name }: { name: string }): VNode {
  const hasHull = setup.value && firstHull(setup.value);
  const choose = ({ use }: Item): void => {
    openDrawer.value = undefined;
    use();
  };
  return (
    <div class="tools drawer" role="toolbar" aria-label={`Add ${name.toLowerCase()}`}>
      {DRAWERS[name].items.map((item) => (
        <Button
          key={item.label}
          look="tool"
          label={item.label}
          icon={item.icon}
          disabled={!isLive.value || (item.needsHull && !hasHull)}
          onClick={() => choose(item)}
        />
      ))}
    </div>
  );
}

/** What can be added to the table or painted on it, and under that whatever is in hand. */
export function Toolbar(): VNode {
  const toggle = (name: string): void => {
    tool.value = undefined;
    openDrawer.value = openDrawer.value === name ? undefined : name;
  };
  return (
    <>
      <div class="tools" role="toolbar" aria-label="Table">
        {Object.entries(DRAWERS).map(([label, { icon }]) => (
          <Button
            key={label}
            look="tool"
            {...{ label, icon }}
            pressed={openDrawer.value === label}
            onClick={() => toggle(label)}
          />
        ))}
        {OVERLAYS.map(({ name, label, icon }) => (
          <Button
            key={name}
            look="tool"
            {...{ label, icon }}
            pressed={overlayName.value === name}
            onClick={() => (overlayName.value = overlayName.value === name ? undefined : name)}
          />
        ))}
      </div>
      <div class="tray">{openDrawer.value ? <Drawer key={openDrawer.value} name={openDrawer.value} /> : <Hand />}</div>
    </>
  );
}
