import { createRequire } from "node:module";
import type { Records } from "./forms.ts";

const read = createRequire(import.meta.url);

/** The files that the build wrote, each read when it is first needed. The app has `extracted.ts` in place of this. */
export const records: Records = {
  list: (name) => read(`#records/${name}`),
  details: (faction) => read(`#records/details/${faction}`),
  battlefield: (layout) => read(`#records/battlefields/${layout}`),
};
