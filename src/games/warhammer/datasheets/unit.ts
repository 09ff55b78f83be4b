import type { ChargeAfter } from "../setup.ts";
import { grantsOf, type Ruled } from "./abilities.ts";
import type { Rider } from "./berths.ts";
import { type Model, modelsOf } from "./composition.ts";
import type { Datasheet } from "./datasheet.ts";
import type { Grant } from "./updates/form.ts";
import { hasKeyword } from "./words.ts";

/** One datasheet of an attached unit. The bodyguard comes first. */
export interface Member {
  readonly sheet: Datasheet;
  readonly size: number;
}

const SAVES = ["invulnerable", "feelNoPain", "feelNoPainMortal"] as const;

export type Saves = Partial<Record<(typeof SAVES)[number], number>>;

export interface UnitModel extends Model {
  /** The best of its own and those that abilities give it. */
  readonly saves: Saves;
  /** With what abilities add. */
  readonly move: number;
  readonly rider: Rider;
}

export interface AttachedUnit {
  /** For each member, its models and its abilities. */
  readonly members: readonly { readonly models: readonly UnitModel[]; readonly abilities: readonly Ruled<Grant>[] }[];
  readonly chargeAfter: readonly ChargeAfter[];
  readonly chargeReroll: boolean;
  readonly chargeBonus: number;
  readonly advanceReroll: boolean;
  readonly advanceBonus: number;
}

interface Given {
  readonly from: number;
  readonly grant: Grant;
}

function reaches({ from, grant: { to } }: Given, member: number, keywords: readonly string[]): boolean {
  if (typeof to === "object") return from !== member && hasKeyword(keywords, to.others);
  return to === "unit" || from === member;
}

function bestSaves(sources: readonly Saves[]): Saves {
  const needs = SAVES.map((key): [string, number] => [key, Math.min(...sources.map((each) => each[key] ?? Infinity))]);
  return Object.fromEntries(needs.filter(([, need]) => need < Infinity));
}

/** Builds a unit and its leaders model by model, with what their abilities give each other. */
export function attachedUnit(members: readonly Member[]): AttachedUnit {
  const company = { attached: members.length > 1, keywords: members.flatMap(({ sheet }) => sheet.keywords) };
  const abilities = members.map(({ sheet }) => grantsOf(sheet, company));
  const given = abilities.flatMap((ruled, from) =>
    ruled.flatMap(({ effect }) => (effect ? [{ from, grant: effect }] : [])),
  );
  const unitModel = (model: Model, member: number): UnitModel => {
    const { keywords } = model;
    const grants = given.filter((each) => reaches(each, member, keywords)).map(({ grant }) => grant);
    const rider = {
      keywords,
      wounds: model.characteristics.wounds,
      leads: member > 0 ? members[0].sheet.keywords : undefined,
    };
    const move = grants.reduce((inches, grant) => inches + (grant.moveBonus ?? 0), model.characteristics.move);
    return { ...model, move, saves: bestSaves([model.characteristics, ...grants]), rider };
  };
  const shared = given.map(({ grant }) => grant).filter(({ to }) => to === "unit" || !company.attached);
  return {
    members: members.map(({ sheet, size }, member) => ({
      models: modelsOf(sheet, size).map((model) => unitModel(model, member)),
      abilities: abilities[member],
    })),
    chargeAfter: [...new Set(shared.flatMap((grant) => grant.chargeAfter ?? []))],
    chargeReroll: shared.some((grant) => grant.chargeReroll),
    chargeBonus: shared.reduce((sum, grant) => sum + (grant.chargeBonus ?? 0), 0),
    advanceReroll: shared.some((grant) => grant.advanceReroll),
    advanceBonus: shared.reduce((sum, grant) => sum + (grant.advanceBonus ?? 0), 0),
  };
}
