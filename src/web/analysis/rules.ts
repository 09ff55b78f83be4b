import { whyItCannotTake } from "../../games/warhammer/datasheets/expand/rules.ts";
import type { Faction } from "../../games/warhammer/datasheets/factions.ts";
import {
  allDetachments,
  type Detachment,
  rulesOfDetachment,
} from "../../games/warhammer/datasheets/rules/detachments.ts";
import { ruleKey } from "../../games/warhammer/reading/use.ts";
import type { ArmyClues } from "../document/army.ts";
import { factionOf, sheetIn } from "./loadouts.ts";
import type { Option } from "./option.ts";

/** A faction's, or with none every faction's. A chapter has none of another chapter's. */
function detachmentsOf(army: Faction | undefined): Detachment[] {
  return allDetachments()
    .filter(
      ({ faction: { id, root } }) =>
        !army || (root === army.root && (id === root || army.id === root || id === army.id)),
    )
    .sort((a, b) => a.name.localeCompare(b.name, "en"));
}

/** Those of some names that the army can have. */
function detachmentsNamed(names: readonly string[], army: Faction | undefined): Detachment[] {
  return detachmentsOf(army).filter((each) => names.some((name) => ruleKey(name) === ruleKey(each.name)));
}

export function detachmentOptions(clues: ArmyClues): Option[] {
  const army = factionOf(clues);
  return detachmentsOf(army).map((detachment) => {
    const played = rulesOfDetachment(detachment).filter(({ status }) => status === "applied" || status === "by use");
    const rules =
      played.length > 0 ? `Plays ${played.map(({ name }) => name).join(", ")}` : "None of its rules is played";
    return {
      value: detachment.name,
      label: detachment.name,
      note: army ? rules : `${detachment.faction.name}. ${rules}`,
    };
  });
}

/** Those of the army's detachments, or of any that it could have. */
export function enhancementOptions(clues: ArmyClues, names: readonly string[], bearer: string): Option[] {
  const sheet = sheetIn(clues, bearer);
  const army = factionOf(clues) ?? sheet?.faction;
  return (names.length > 0 ? detachmentsNamed(names, army) : detachmentsOf(army)).flatMap((detachment) =>
    rulesOfDetachment(detachment)
      .filter((rule) => rule.kind === "enhancement" && sheet && !whyItCannotTake(rule, sheet.keywords))
      .map(({ name, words, status }) => ({
        value: name,
        label: name,
        note: `${detachment.name}. ${status === "not played" ? "Not played." : words}`,
      })),
  );
}
