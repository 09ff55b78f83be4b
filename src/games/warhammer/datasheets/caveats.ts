import type { Datasheet } from "./datasheet.ts";
import { lastToSet, latest } from "./updates/updates.ts";
import { sameStems } from "./words.ts";

export function droppedWargearOf({ updates }: Datasheet): string[] {
  return updates.flatMap(({ changes }) => changes.droppedWargear ?? []);
}

/** What a player must know before trusting the datasheet, taken with this wargear. */
export function caveatsOf(sheet: Datasheet, wargear: readonly string[] = []): string[] {
  const { name, dropped, updates } = sheet;
  const caveat = latest(updates, "caveat");
  const gone = droppedWargearOf(sheet).filter((item) => wargear.some((taken) => sameStems(taken, item)));
  return [
    ...(dropped
      ? [
          `${name} is no longer in the game, outside Legends, as of ${lastToSet(updates, "dropped")?.date}. Its last numbers are used.`,
        ]
      : []),
    ...(caveat && !dropped ? [`${name}: ${caveat}.`] : []),
    ...gone.map((item) => `${name} can no longer take ${item} in the game. It is taken as written.`),
  ];
}
