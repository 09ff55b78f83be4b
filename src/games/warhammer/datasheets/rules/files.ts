import type { UpdateFile } from "../updates/form.ts";
import abilities from "./data/abilities.json" with { type: "json" };
import charges from "./data/charges.json" with { type: "json" };
import codexAbilities from "./data/codex-abilities.json" with { type: "json" };
import codexes from "./data/codexes.json" with { type: "json" };
import core from "./data/core.json" with { type: "json" };
import rides from "./data/rides.json" with { type: "json" };
import september from "./data/september.json" with { type: "json" };
import transports from "./data/transports.json" with { type: "json" };

/** The named rules that Disembark comes with. Where two files have a rule, the later holds. */
export const RULE_FILES: readonly UpdateFile[] = [
  core,
  transports,
  rides,
  charges,
  codexes,
  abilities,
  codexAbilities,
  september,
];
