import { ClipboardPaste, Pencil, Plus, Search } from "lucide-preact";
import type { VNode } from "preact";
import { headcount } from "../../games/warhammer/models.ts";
import { Button } from "../controls/button.tsx";
import { transportPaths } from "../document/data.ts";
import { type Named, namedIn, namesIn } from "../document/names.ts";
import { addOwnTransport, addOwnUnit } from "../document/rides.ts";
import { pasteArmy } from "../pickers/army.tsx";
import { pickRide, pickUnit } from "../pickers/ride.tsx";
import { data, edit } from "../state.ts";
import { removePiece, unitAsRead } from "../table/board.ts";
import { Card } from "./card.tsx";
import { choicesOf, Fields } from "./field.tsx";
import { Problems } from "./problems.tsx";
import { SideCard } from "./side.tsx";
import { TransportCard } from "./transport.tsx";
import { UnitFields } from "./unit.tsx";

function PassengersCard({ path: at, index, name }: Named): VNode {
  const id = { list: "passengers", index } as const;
  const unit = unitAsRead(id);
  const rides = namesIn(data.value, "transports");
  return (
    <Card
      at={at}
      title={name}
      note={unit && `${headcount(unit.models)} ${"at" in unit.start ? "on foot" : "aboard"}`}
      onRemove={() => removePiece(at)}
    >
      <UnitFields at={at} id={id}>
        {rides.length > 1 && <Fields at={at} specs={[{ key: "in", label: "Rides in", choices: choicesOf(rides) }]} />}
      </UnitFields>
    </Card>
  );
}

/** The transports, and who rides in them. */
export function RidePanel(): VNode {
  const transports = transportPaths(data.value);
  return (
    <>
      <div class="row even">
        <Button look="primary" label="Pick a ride" icon={Search} onClick={pickRide} />
        <Button label="Paste army list" icon={ClipboardPaste} onClick={pasteArmy} />
      </div>
      <Problems at={["faction"]} />
      {transports.map((at, index) => (
        <TransportCard key={index} at={at} index={index} />
      ))}
      {transports.length === 0 && <Button label="Add a transport" icon={Plus} onClick={() => edit(addOwnTransport)} />}
      <Problems at={["passengers"]} />
      {namedIn(data.value, "passengers").map((unit) => (
        <PassengersCard key={unit.index} {...unit} />
      ))}
      <div class="row even">
        <Button label="Add a unit" icon={Search} onClick={pickUnit} />
        <Button label="Type my own" icon={Pencil} onClick={() => edit(addOwnUnit)} />
      </div>
      <SideCard isEnemy={false} />
    </>
  );
}
