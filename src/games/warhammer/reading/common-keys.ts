import type { z } from "zod";
import { type Field, name } from "../../../scenario/fields.ts";
import { words } from "../../../scenario/forms.ts";
import { fold } from "../../../scenario/names.ts";
import { refuse } from "../../../scenario/refusal.ts";

export const keywords: z.ZodArray<Field<string>> = words(name.transform(fold));
export const faction: z.ZodOptional<Field<string>> = name
  .optional()
  .describe("The faction in which datasheets are looked up.");
export const datasheet: z.ZodOptional<Field<string>> = name
  .optional()
  .describe("A datasheet's name. Any field written beside it overrides the data.");

/** A datasheet's look-up takes these keys away, so any that is left had no datasheet beside it. */
export function checkNoDatasheetKeys(written: object, keys: readonly string[]): void {
  for (const key of keys) if (key in written) refuse([key], `"${key}" goes only with a "datasheet".`);
}
