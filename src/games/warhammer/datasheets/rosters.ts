import { tryImportRoster } from "@alpaca-software/40kdc-data";
import { refuse } from "../../../scenario/refusal.ts";

const MOST_UNPACKED_BYTES = 20 * 1024 * 1024;

/** What the data package reads from JSON or a share link. Its own matching of names and factions is not used. */
export interface Roster {
  readonly title: string;
  readonly faction?: string;
  readonly limit?: number;
  readonly units: readonly {
    readonly name: string;
    readonly count: number;
    readonly points?: number;
    readonly wargear: readonly string[];
    readonly leads?: string;
  }[];
}

/** A ListForge link is gzip in base 64, which ends with its unpacked size. */
function packedIn(text: string): string | undefined {
  const [packed] = /H4sIA[\w+/=]{24,}/.exec(text) ?? [];
  if (!packed) return undefined;
  const digits = packed.replace(/[=_]/g, "");
  const bytes = digits.length % 4 === 1 ? "" : atob(digits);
  const size = [...bytes.slice(-4)].reduce((sum, byte, i) => sum + byte.charCodeAt(0) * 256 ** i, 0);
  if (size === 0 || size > MOST_UNPACKED_BYTES)
    refuse([], "This link is cut short, or holds more than the limit of 20 MB.");
  return packed;
}

/** Undefined if the text is neither JSON nor a link. */
export function rosterIn(text: string): Roster | undefined {
  const input = packedIn(text) ?? /^\{\s*"[\s\S]*/m.exec(text)?.[0];
  if (!input) return undefined;
  const imported = tryImportRoster(input);
  if (!imported.ok) refuse([], "This is not a whole New Recruit or ListForge export. Export the list again, as text.");
  const { name, faction_id, points, units } = imported.roster;
  return {
    title: name,
    faction: faction_id ?? undefined,
    limit: points.declared_limit ?? undefined,
    units: units.map(({ ref, model_count, points, enhancement_points, wargear, leader_attachment }) => ({
      name: ref.raw_name,
      count: model_count,
      points: points === null ? undefined : points + (enhancement_points ?? 0),
      wargear: wargear.map((item) => item.ref.raw_name),
      leads: leader_attachment?.provisional === false ? leader_attachment.bodyguard_ref.raw_name : undefined,
    })),
  };
}
