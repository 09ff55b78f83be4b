import { gunzipSync, unzipSync } from "fflate";
import { figure, LIMITS } from "../../../../scenario/limits.ts";
import { refuse } from "../../../../scenario/refusal.ts";
import type { Listing } from "./listing.ts";
import { jsonListing, xmlListing } from "./roster.ts";
import { textListing } from "./text.ts";

/** A list as text, or the bytes of its file. */
export type ListSource = string | Uint8Array;

const MOST_LINES = 10_000;
const MOST_BYTES_IN_LINK = 20 * 1024 * 1024;
const WHAT_IS_READ =
  "Export the list as text from the official app, New Recruit, ListForge, WarOrgan, Ironbuilt or Warmind, or as a .ros or .rosz.";

/** What people mistake for a list that can be read, by the marks that tell it. */
const OTHER_FORMATS: Readonly<Record<string, RegExp>> = {
  "a PDF": /^%PDF-/,
  "a picture": /^(?:.PNG\r|GIF8|RIFF|.{6}(?:JFIF|Exif))/s,
  "a rich text (RTF) document": /^\{\\rtf/,
  "text saved as UTF-16, not as UTF-8": /^.{0,3}\0.\0.\0/s,
  "a web page (HTML)": /^(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html|head|body|div|meta)\b/i,
  "a BattleScribe catalogue, which holds a faction's rules and no army":
    /^(?:<\?xml[^>]*>\s*)?<(?:catalogue|gameSystem)\b/,
  "a link to a list, which is never fetched": /^https?:\/\/\S+$/,
  "an Army List Network export": /armylistnetwork\.com|^total : \d+ points - \d+ figurines/im,
  "a list for the 8th or 9th edition": /[[(]\d+ ?P[LP]\b|^\+\+ \w+ Detachment -?\d+CP/m,
  "an export in Spanish or Italian": /\d (?:puntos|punti)[)\]]/i,
  "a list that has lost its line breaks": /(?:points|pts|punkte)\) ?•.{0,2000}?\(\d+ (?:points|pts|punkte)\)/i,
  "an Age of Sigmar list": /^General['’]s Regiment/m,
  'a Disembark scenario, for "disembark run"': /^(?:passengers|plays):[ \t]*(?:\[|\r?$)/m,
};

function textOf(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes);
}

function unpacked<T>(unpack: () => T, damaged: string): T {
  try {
    return unpack();
  } catch {
    return refuse([], damaged);
  }
}

/** A `.rosz` is a zip of one `.ros`. No more is unpacked than the size that the zip declares. */
function unzipped(bytes: Uint8Array): Uint8Array {
  const sizes = new Map<string, number>();
  const damaged = "This zip is damaged. Save the .rosz again.";
  unpacked(() => unzipSync(bytes, { filter: ({ name, originalSize }) => !sizes.set(name, originalSize) }), damaged);
  const names = [...sizes.keys()];
  if (names.some((name) => /^(?:word|xl)\/|^content\.xml$/.test(name)))
    refuse([], `This is an office document, such as a .docx or .xlsx. ${WHAT_IS_READ}`);
  if (names.some((name) => name.endsWith(".registry"))) refuse([], `This is a Rosterizer registry. ${WHAT_IS_READ}`);
  const rosters = names.length === 1 ? names : names.filter((name) => /^(?!__MACOSX).*\.ros$/i.test(name));
  if (rosters.length !== 1) refuse([], `This zip holds ${rosters.length} rosters. A .rosz holds one .ros.`);
  const tooBig = "The roster in this zip is too big. The limit is 1 MB, unpacked.";
  if ((sizes.get(rosters[0]) ?? 0) > LIMITS.bytes) refuse([], tooBig);
  let taken = 0;
  const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean =>
    name === rosters[0] && originalSize <= LIMITS.bytes && taken++ === 0;
  return unpacked(() => unzipSync(bytes, { filter })[rosters[0]], damaged);
}

/** A ListForge link is JSON in gzip in base 64, which ends with its unpacked size. */
function linkedJson(packed: string): string {
  const damaged = "This link is cut short, or holds more than the limit of 20 MB.";
  const bytes = unpacked(
    () => Uint8Array.from(atob(packed.replaceAll("=", "")), (byte) => byte.charCodeAt(0)),
    damaged,
  );
  const size = new DataView(bytes.buffer).getUint32(bytes.length - 4, true);
  if (size === 0 || size > MOST_BYTES_IN_LINK) refuse([], damaged);
  return textOf(unpacked(() => gunzipSync(bytes), damaged));
}

/** Tells the format from the content, since pasted text has no file name. */
export function listingOf(source: ListSource): Listing {
  if (source.length > LIMITS.bytes) refuse([], "The list is too big. The limit is 1 MB.");
  const isZip = typeof source !== "string" && source[0] === 0x50 && source[1] === 0x4b && source[2] < 8;
  const text = typeof source === "string" ? source : textOf(isZip ? unzipped(source) : source);
  const trimmed = text
    .replace(/^```.*/gm, "")
    .replaceAll("\u00a0", " ")
    .trim();
  const [packed] = /H4sIA[A-Za-z\d+/=]{24,}/.exec(trimmed) ?? [];
  if (packed) return jsonListing(linkedJson(packed));
  const [xml] = /^(?:<\?xml[^>]*>\s*)?<roster\b.*/ms.exec(trimmed) ?? [];
  if (xml) return xmlListing(xml);
  const [json] = /^\{\s*".*/ms.exec(trimmed) ?? [];
  if (json) return jsonListing(json);
  const [other] = Object.entries(OTHER_FORMATS).find(([, marks]) => marks.test(trimmed)) ?? [];
  if (other) refuse([], `This is ${other}. ${WHAT_IS_READ}`);
  if (text.split(/\r\n?|[\n\u2028]/, MOST_LINES + 1).length > MOST_LINES)
    refuse([], `This list is too long. The limit is ${figure(MOST_LINES)} lines.`);
  return textListing(text);
}
