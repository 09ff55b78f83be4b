/** How a field's text maps to a value in the scenario. */
export type Kind = "text" | "name" | "size" | "count" | "number" | "words" | "point" | "points" | "flag";

/** Some phone keypads have a decimal comma and no point. */
function scalarOf(typed: string): number | string {
  const text = typed.trim();
  return /^-?\d+([.,]\d+)?$/.test(text) && !/,\d{3}$/.test(text) ? Number(text.replace(",", ".")) : text;
}

function pointOf(typed: string): unknown {
  const parts = typed.split(/[\s,()[\]]+/).filter(Boolean);
  return parts.map(scalarOf);
}

/** Whatever is typed is written, even if it is wrong: the reader then says why, and nothing is lost. */
export function valueOfTyped(kind: Kind, typed: string): unknown {
  const parts = (separator: string): string[] => typed.split(separator).flatMap((part) => part.trim() || []);
  if (typed.trim() === "") return undefined;
  if (kind === "name" || (kind === "count" && /\D/.test(typed))) return typed.trim();
  if (kind === "words") return parts(",");
  if (kind === "point") return pointOf(typed);
  return kind === "points" ? parts(";").map(pointOf) : scalarOf(typed);
}

export function textOf(value: unknown): string {
  if (value === undefined || value === null) return "";
  if (Array.isArray(value)) return value.map(textOf).join(value.some(Array.isArray) ? "; " : ", ");
  if (typeof value !== "object") return String(value);
  const entries = Object.entries(value).map(([key, each]) => `${key} ${textOf(each)}`);
  return `(${entries.join(", ")})`;
}
