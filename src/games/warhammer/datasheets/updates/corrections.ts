import app202607 from "../data/app-2026-07.json" with { type: "json" };
import app202610 from "../data/app-2026-10.json" with { type: "json" };
import abilityNames from "../data/app-ability-names.json" with { type: "json" };
import capacities from "../data/capacities.json" with { type: "json" };
import codexAbilityLists from "../data/codex-ability-lists.json" with { type: "json" };
import hullsCatalogue from "../data/hulls-catalogue.json" with { type: "json" };
import hullsEstimated from "../data/hulls-estimated.json" with { type: "json" };
import hullsMeasured from "../data/hulls-measured.json" with { type: "json" };
import hullsOutline from "../data/hulls-outline.json" with { type: "json" };
import marinesInferred from "../data/marines-inferred.json" with { type: "json" };
import marinesTranscribed from "../data/marines-transcribed.json" with { type: "json" };
import mixedUnits from "../data/mixed-units.json" with { type: "json" };
import orksCodex from "../data/orks-codex.json" with { type: "json" };
import orksTranscribed from "../data/orks-transcribed.json" with { type: "json" };
import points from "../data/points.json" with { type: "json" };
import { type UpdateFile, updateFile } from "./form.ts";

/** The corrections that Disembark comes with. Each is laid over those before it. */
export const CORRECTIONS: readonly UpdateFile[] = [
  capacities,
  abilityNames,
  app202607,
  mixedUnits,
  hullsMeasured,
  hullsCatalogue,
  hullsOutline,
  hullsEstimated,
  orksCodex,
  orksTranscribed,
  app202610,
  marinesTranscribed,
  marinesInferred,
  codexAbilityLists,
  points,
].map((file: unknown) => updateFile.parse(file));
