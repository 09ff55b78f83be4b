import { Plus } from "lucide-preact";
import type { VNode } from "preact";
import type { Lookup } from "../analysis/catalogue.ts";
import { Button, RemoveButton } from "../controls/button.tsx";
import { armyIn, armyOfUnit, detachmentPath, detachmentsIn } from "../document/army.ts";
import { type Path, textAt } from "../document/data.ts";
import { spellOutLeader } from "../document/units.ts";
import { lookUp } from "../pickers/lookups.tsx";
import { data, edit } from "../state.ts";
import { Card } from "./card.tsx";
import { Fields } from "./field.tsx";
import { Problems } from "./problems.tsx";

function Chip({ name, onRemove }: { name: string; onRemove(): void }): VNode {
  return (
    <span class="chip">
      {name}
      <RemoveButton label={`Remove ${name}`} onClick={onRemove} />
    </span>
  );
}

function Detachments({ at, isEnemy }: { at: Path; isEnemy: boolean }): VNode {
  const names = detachmentsIn(data.value, isEnemy);
  const write = (all: readonly string[]): void => edit((draft) => draft.set(at, all.length > 1 ? all : all[0]));
  const add = (): void =>
    lookUp("Detachment", { kind: "detachments", army: armyIn(data.value, isEnemy) }, ({ value }) =>
      write([...new Set([...names, value])]),
    );
  return (
    <>
      <div class="row wrap">
        {names.map((name) => (
          <Chip key={name} name={name} onRemove={() => write(names.filter((other) => other !== name))} />
        ))}
        <Button look="quiet" label="Add a detachment" icon={Plus} onClick={add} />
      </div>
      <Problems at={at} />
    </>
  );
}

/** A leader's, or that of a character on its own. */
export function Enhancement({ at, bearer }: { at: Path; bearer: string }): VNode {
  const name = textAt(data.value, [...at, "enhancement"]);
  const write = (enhancement?: string): void =>
    edit((draft) => {
      spellOutLeader(draft, at);
      draft.set([...at, "enhancement"], enhancement);
      // A price from a list counts the enhancement that it had there.
      draft.set([...at, "points"], undefined);
    });
  const lookup: Lookup = {
    kind: "enhancements",
    army: armyOfUnit(data.value, at),
    detachments: detachmentsIn(data.value, at[0] === "enemies"),
    bearer,
  };
  return (
    <div class="row wrap">
      {name ? (
        <Chip name={name} onRemove={() => write()} />
      ) : (
        <Button
          look="quiet"
          label="Add an enhancement"
          icon={Plus}
          onClick={() => lookUp("Enhancement", lookup, ({ value }) => write(value))}
        />
      )}
    </div>
  );
}

/** What a whole army has. */
export function SideCard({ isEnemy }: { isEnemy: boolean }): VNode {
  const key = isEnemy ? "enemyCommandPoints" : "commandPoints";
  const detachment = detachmentPath(data.value, isEnemy);
  return (
    <Card at={[key]} title={isEnemy ? "Their army" : "Your army"}>
      <div class="fields">
        <Fields at={[]} specs={[{ key, label: "Command Points", kind: "count", hint: "not counted" }]} />
      </div>
      {detachment && <Detachments at={detachment} isEnemy={isEnemy} />}
    </Card>
  );
}
