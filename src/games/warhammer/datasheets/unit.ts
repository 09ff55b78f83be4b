import type { Rider } from "./berths.ts";
import { type Model, modelsOf } from "./composition.ts";
import type { Datasheet } from "./datasheet.ts";

/** One datasheet of an attached unit. The bodyguard comes first. */
export interface Member {
  readonly sheet: Datasheet;
  readonly size: number;
}

export interface UnitModel extends Model {
  readonly rider: Rider;
}

/** For each member of a unit, its models as a transport sees them. */
export function attachedUnit(members: readonly Member[]): UnitModel[][] {
  return members.map(({ sheet, size }, member) =>
    modelsOf(sheet, size).map((model) => {
      const { keywords, characteristics } = model;
      const leads = member > 0 ? members[0].sheet.keywords : undefined;
      return { ...model, rider: { keywords, wounds: characteristics.wounds, leads } };
    }),
  );
}
