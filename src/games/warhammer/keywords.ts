/** A model needs any one of `keywords`, if there are some, and none of `except`. */
export interface KeywordRule {
  readonly keywords: readonly string[];
  readonly except: readonly string[];
}

export function matches({ keywords, except }: KeywordRule, own: readonly string[]): boolean {
  const has = (keyword: string): boolean => own.includes(keyword);
  return (keywords.length === 0 || keywords.some(has)) && !except.some(has);
}

export function isMonsterOrVehicle(keywords: readonly string[]): boolean {
  return keywords.includes("monster") || keywords.includes("vehicle");
}

/** INFANTRY, BEASTS and SWARM models walk through walls, and can hide in terrain. */
export function isOnFoot(keywords: readonly string[]): boolean {
  return ["infantry", "beast", "beasts", "swarm", "swarms"].some((keyword) => keywords.includes(keyword));
}
