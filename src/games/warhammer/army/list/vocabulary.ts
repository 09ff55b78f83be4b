import type { Language } from "./listing.ts";

// The words that list builders put round the units, in English, French and German.

export const FIGURE: string = String.raw`\d{1,3}(?:[,.'’ ]?\d{3}){0,2}(?!\d)`;
export const POINTS: string = String.raw`(?:pts?|points?|punkten?|pkt)\b\.?`;

const BATTLE =
  "combat patrol|incursion|strike force|onslaught|patrouille|force de frappe|offensive|kampfpatrouille|einfall|einsatzverband|ansturm";

function pattern(source: string): RegExp {
  return new RegExp(source, "iu");
}

/** Each captures the battle's points limit. */
export const LIMIT: readonly RegExp[] = [
  String.raw`^(?:\d\. )?(?:${BATTLE}) ?[([](${FIGURE})`,
  `^battle size ?:[^([]{0,40}[([](${FIGURE})`,
  `^points limit ?: ?(${FIGURE})`,
  `^(?:(?:total|points) ?: ?)?${FIGURE} ?/ ?(${FIGURE})(?: ?${POINTS}|$)`,
].map(pattern);

/** Each captures what the units cost in all. */
export const TOTAL: readonly RegExp[] = [
  String.raw`^(?:total(?: army)?(?: points)?|(?:army )?points) ?: ?\[?(${FIGURE})`,
  `^(${FIGURE}) ?/ ?${FIGURE} ?${POINTS}`,
].map(pattern);

export const DETACHMENT_LABEL: RegExp =
  /^(?:army )?(?:d[eé]tache?ments?|kontingente?)(?:\(s\)| choices?| used| rule)? ?: ?(.+)/iu;
export const DETACHMENT_COST: RegExp =
  /[([][\d/]+ ?(?:DP|detache?ment points?|points? de d[eé]tachement|kontingents?punkte?)[)\]]/iu;
export const FACTION_LABEL: RegExp = /^factions?(?: keywords?| used)? ?: ?(.*)/iu;
export const TITLE_LABEL: RegExp = /^(?:list|army) name ?: ?(.+)/iu;

/** Lines about the whole list that say nothing we need, and what ends an export. */
export const SMALL_PRINT: RegExp =
  /^(?:(?:force )?dispositions?(?: des forces)? ?:|(?:exported|created|built) with |exporté avec |exportiert mit |end of roster|https?:\/\/|show\/hide options)/iu;

export const ATTACHED_UNIT: RegExp =
  /^(?:attached unit (?:\d+|[a-z]{1,2})|unité (?:\d+ attachée|attachée \d+)|angeschlossene einheit \d+)(?: ?[([].*|:)?$/iu;

export const SECTION: RegExp = pattern(
  `^(?:${[
    "(?:(?:un)?attached |other |allied )?(?:characters?|units|datasheets)",
    "epic heroe?s?|battleline|dedicated transports?|infantry|mounted|beasts?|swarms?|monsters?|vehicles?|aircraft",
    "fortifications?|allies|errors",
    "personnages?|ligne|transports? assignés?|autres fiches techniques|unités (?:attachées|alliées)|erreurs",
    "charaktermodelle|linientruppen|angeschlossene (?:einheiten|transporter)|weitere datenblätter",
    "verbündete einheiten|fehler",
  ].join("|")})$`,
);

export const ROLE: RegExp = /^(?:attached as|attachée? en tant que|angeschlossen als) ?: ?(.*)/iu;
export const BODYGUARD: RegExp = /^(?:bodyguard|gardes? du corps|leibwächter)/iu;
export const ENHANCEMENT: RegExp = /^(?:e|enhancements?|optimisations?|verbesserung(?:en)?) ?: ?(.+)/iu;
export const WARLORD: RegExp = /^(?:warlord|seigneur de guerre|kriegsherr)$/iu;

/** "Leading: Boyz [2]", "Attached to Warboss" or "Attachment: leader -> Boyz". Either unit may say it. */
export const LINK: RegExp =
  /^(?:attachment: \w+ ->|(?:leading|leads|supporting|supports|attached to|led by|supported by)(?::| |$)|(?:leader|support):) ?(.{0,200})$/iu;

export const LANGUAGES: Readonly<Record<Language, RegExp>> = {
  French:
    /force de frappe|points? de détachement|fiches techniques|transports? assignés?|unités attachées|^personnages$|^exporté avec/imu,
  German: /\d punkte\)|einsatzverband|datenblätter|^exportiert mit/imu,
};
