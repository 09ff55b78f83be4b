import type { Coherency } from "../../core/placement/coherency.ts";
import type { EditionId } from "./play.ts";

/** The ways of getting out, by their 11th-edition names. */
export const MODES = ["tactical", "rapid", "combat", "assault", "shock", "emergency"] as const;
export type Mode = (typeof MODES)[number];

/** How passengers leave a wreck at one set-up distance. A die of `failsOn` or less does harm. */
export interface BailOut {
  readonly distance: number;
  readonly failsOn: number;
}

export type WreckEvent = "hazardRolls" | "setUp" | "mortalWoundRolls" | "killRolls" | "explosion";

/** Everything in which the editions differ. The steps read this, and never ask which edition it is. */
export interface Edition {
  readonly title: string;
  readonly engagementRange: number;
  readonly coherency: Coherency;
  /** The ways in which a unit may choose to get out. */
  readonly modes: readonly Mode[];
  /** Whether `acceptLosses` lets a unit get out and lose the models that do not fit. */
  readonly mayAcceptLosses: boolean;
  readonly mayBoardEngagedTransport: boolean;
  readonly wreck: {
    readonly order: readonly WreckEvent[];
    readonly first: BailOut;
    /** For a unit that does not fit whole by the first. */
    readonly second?: BailOut;
    /** Whether they stand as close to the hull as they fit. */
    readonly hugsHull: boolean;
    readonly placesEngaged: boolean;
    /** Whether reports say when `placesEngaged` decided something, because an erratum changed it. */
    readonly wasAmended: boolean;
  };
  readonly battleShock?: {
    readonly lastsUntilPassed: boolean;
    readonly testsAtHalf: boolean;
    readonly testsOffTheTable: boolean;
  };
  readonly move: {
    readonly passesEngagementRange: boolean;
    readonly vehiclesCrossModels: boolean;
    readonly flyCost: number;
    /** Only as a unit sees it whose own rules let it. */
    readonly crossesModels?: boolean;
  };
  /** Absent where a unit with no way out cannot fall back. */
  readonly desperateEscape?: "hazardRolls" | "killRolls";
  /** `needsFullGap`: the target must be within the roll, so engagement range takes nothing off. */
  readonly charge: { readonly needsFullGap: boolean; readonly most: number };
  /** Reserves arrive more than this far from every enemy. */
  readonly arrivalGap: number;
  readonly cover: "worsensSkill" | "improvesSave" | "improvesSaveToThree";
  readonly stealth: "cover" | "minusOneToHit";
  readonly overwatchRerolls: boolean;
  readonly lowestSavesFirst: boolean;
  /** Whether a unit that casualties have left out of coherency loses models as the turn ends. */
  readonly removesStragglers: boolean;
}

const eleventh: Edition = {
  title: "Warhammer 40,000, 11th edition",
  engagementRange: 2,
  coherency: { link: 2, twoNeighboursFrom: Infinity, span: 9 },
  modes: ["tactical", "rapid", "combat", "assault", "shock"],
  mayAcceptLosses: false,
  mayBoardEngagedTransport: true,
  wreck: {
    order: ["hazardRolls", "setUp", "explosion"],
    first: { distance: 6, failsOn: 2 },
    hugsHull: true,
    placesEngaged: true,
    wasAmended: true,
  },
  battleShock: { lastsUntilPassed: true, testsAtHalf: true, testsOffTheTable: true },
  move: { passesEngagementRange: true, vehiclesCrossModels: true, flyCost: 2 },
  desperateEscape: "hazardRolls",
  charge: { needsFullGap: true, most: 12 },
  arrivalGap: 8,
  cover: "worsensSkill",
  stealth: "cover",
  overwatchRerolls: false,
  lowestSavesFirst: true,
  removesStragglers: true,
};

const tenth: Edition = {
  title: "Warhammer 40,000, 10th edition",
  engagementRange: 1,
  coherency: { link: 2, twoNeighboursFrom: 7, span: Infinity },
  modes: ["tactical", "rapid", "assault", "shock"],
  mayAcceptLosses: false,
  mayBoardEngagedTransport: true,
  wreck: {
    order: ["explosion", "setUp", "mortalWoundRolls"],
    first: { distance: 3, failsOn: 1 },
    second: { distance: 6, failsOn: 3 },
    hugsHull: false,
    placesEngaged: false,
    wasAmended: false,
  },
  battleShock: { lastsUntilPassed: false, testsAtHalf: false, testsOffTheTable: false },
  move: { passesEngagementRange: false, vehiclesCrossModels: false, flyCost: 0 },
  desperateEscape: "killRolls",
  charge: { needsFullGap: false, most: Infinity },
  arrivalGap: 9,
  cover: "improvesSaveToThree",
  stealth: "minusOneToHit",
  overwatchRerolls: true,
  lowestSavesFirst: false,
  removesStragglers: false,
};

const ninth: Edition = {
  title: "Warhammer 40,000, 9th edition",
  engagementRange: 1,
  coherency: { link: 2, twoNeighboursFrom: 6, span: Infinity },
  modes: ["tactical"],
  mayAcceptLosses: true,
  mayBoardEngagedTransport: false,
  wreck: {
    order: ["explosion", "setUp", "killRolls"],
    first: { distance: 3, failsOn: 1 },
    hugsHull: false,
    placesEngaged: false,
    wasAmended: false,
  },
  move: tenth.move,
  charge: tenth.charge,
  arrivalGap: 9,
  cover: "improvesSave",
  stealth: "minusOneToHit",
  overwatchRerolls: true,
  lowestSavesFirst: false,
  removesStragglers: false,
};

export const editions: Readonly<Record<EditionId, Edition>> = {
  "11e": eleventh,
  "11e-launch": {
    ...eleventh,
    title: "Warhammer 40,000, 11th edition at launch",
    wreck: { ...eleventh.wreck, placesEngaged: false },
  },
  "10e": tenth,
  "9e": ninth,
};

/** A model that must be more than some distance away stops this far beyond it. */
export const JUST_BEYOND: number = 0.01;
