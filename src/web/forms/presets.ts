import type { Cast } from "./verbs.ts";
import { LASCANNONS } from "./weapons.tsx";

/** Plays to start from. One that needs what the scenario lacks has no steps. */
export function presets({
  transports: [transport],
  enemies: [enemy],
  fights,
}: Cast): { name: string; steps?: unknown[] }[] {
  const [shoot, fight] = fights ? [["shoot"], ["fight"]] : [[], []];
  const charge = enemy === undefined ? [] : [{ move: { toward: enemy } }, ...shoot, { charge: enemy }, ...fight];
  const drive = [
    { move: { unit: transport, toward: enemy } },
    { disembark: { toward: enemy } },
    ...shoot,
    { charge: enemy },
    ...fight,
  ];
  const shot = fights ? ["enemyTurn"] : [{ attack: { target: transport, weapons: [LASCANNONS] } }];
  const hasRide = transport !== undefined;
  const hasBoth = hasRide && enemy !== undefined;
  return [
    { name: "Get out and charge", steps: hasBoth ? ["disembark", ...charge] : undefined },
    { name: "Drive and get out", steps: hasBoth ? drive : undefined },
    { name: "Stay in and be shot", steps: hasRide ? shot : undefined },
    { name: "Wrecked", steps: hasRide ? ["destroyed", "nextTurn", ...charge] : undefined },
  ];
}
