import { services } from "../analysis/client.ts";
import type { Option } from "../analysis/option.ts";
import { edited } from "../document/draft.ts";
import { edit, notice } from "../state.ts";
import { isLive, setup } from "../table/board.ts";
import { carryOver } from "../table/room.ts";
import { lookUp } from "./lookups.tsx";

/** A layout is the whole table and its terrain, so it takes the place of any other. */
async function layOut({ value, label }: Option): Promise<void> {
  const bare = edited("transport: {base: 25mm}", (draft) => draft.set(["layout"], value));
  const ground = await services().setupOf(bare);
  const before = isLive.value ? setup.value : undefined;
  edit((draft) => {
    for (const key of ["terrain", "table"]) draft.set([key], undefined);
    draft.set(["layout"], value);
    const gaveWay = before && ground && carryOver(draft, before, ground);
    notice.value = { text: `The terrain is now ${label}.${gaveWay ? " Models that stood on it were moved off." : ""}` };
  });
}

export function pickLayout(): void {
  lookUp("Tournament layout", { kind: "layouts" }, layOut);
}
