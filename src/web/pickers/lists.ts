import { effect, type Signal, signal } from "@preact/signals";
import { LIMITS } from "../../scenario/limits.ts";

export type PastedList = string | File;

/** A list that is pasted stays on the device, so that it need be pasted only once in a game. */
function remembered(key: string): Signal<PastedList> {
  const list = signal<PastedList>("");
  try {
    list.value = localStorage.getItem(key) ?? "";
  } catch {
    return list;
  }
  effect(() => {
    try {
      localStorage.setItem(key, typeof list.value === "string" ? list.value : "");
    } catch {
      // With no room for it, it lasts as long as the page.
    }
  });
  return list;
}

export const ownList: Signal<PastedList> = remembered("disembark.list");
export const enemyList: Signal<PastedList> = remembered("disembark.enemyList");

export async function contentOf(source: PastedList): Promise<string | Uint8Array> {
  // One byte past the limit is enough for the file to be refused.
  return typeof source === "string" ? source : new Uint8Array(await source.slice(0, LIMITS.bytes + 1).arrayBuffer());
}
