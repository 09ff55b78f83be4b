import { ClipboardPaste, Pencil, Plus, Search } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../controls/button.tsx";
import { itemsAt, transportPaths } from "../document/data.ts";
import { addOwnTransport, addOwnUnit } from "../document/rides.ts";
import { pasteArmy } from "../pickers/army.tsx";
import { pickRide, pickUnit } from "../pickers/ride.tsx";
import { data, edit } from "../state.ts";
import { PassengersCard } from "./passengers.tsx";
import { Problems } from "./problems.tsx";
import { TransportCard } from "./transport.tsx";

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
      {itemsAt(data.value, ["passengers"]).map((at, index) => (
        <PassengersCard key={index} at={at} index={index} />
      ))}
      <div class="row even">
        <Button label="Add a unit" icon={Search} onClick={pickUnit} />
        <Button label="Type my own" icon={Pencil} onClick={() => edit(addOwnUnit)} />
      </div>
    </>
  );
}
