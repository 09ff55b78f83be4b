import { MEASURES } from "../../games/warhammer/army/measures.ts";
import { type Content, Html, html, scriptJson } from "../../report/page/html.ts";
import type { Atlas, AtlasRide } from "./atlas.ts";
import { BROWSER_SCRIPT } from "./browser-script.ts";
import { BROWSER_STYLE } from "./browser-style.ts";

/** The list always has these columns, and that of the measure that it is sorted by. */
const COLUMNS = ["value", "gain", "charge", "charge1CP", "guns", "wrecked", "kills"];
/** Each choice of passengers, by the kinds that it lets through. Hardly anyone carries a character alone. */
const KINDS = { "unit led": "Units", unit: "Units with no leader", led: "Led units", lone: "Lone characters" };

function kindOf({ isLoneCharacter, setup }: AtlasRide): keyof typeof KINDS {
  return setup.passengers[0].leaders ? "led" : isLoneCharacter ? "lone" : "unit";
}

function select(name: string, label: string, options: readonly (readonly [value: string, text: string])[]): Html {
  const items = options.map(([value, text]) => html`<option value="${value}">${text}</option>`);
  return html`<label>${label}<select name="${name}">${items}</select></label>`;
}

/** The part of the page in which rides are searched, filtered, sorted and opened. It holds all its own data. */
export function rideBrowser({ entries, result }: Atlas): Content {
  if (result.rides.length === 0) return undefined;
  const rides = entries.flatMap((entry, place) =>
    entry.rides.map((ride, index) => ({
      unit: ride.unit,
      transport: ride.transport,
      faction: ride.faction,
      kind: kindOf(ride),
      points: [ride.points, ride.transportPoints].map(Math.round),
      values: MEASURES.map(({ of }) => (of(ride) === undefined ? null : Number(of(ride)?.toFixed(4)))),
      at: [place, index],
    })),
  );
  const measures = MEASURES.map(({ id, label, unit, better, meaning }) => ({ id, label, unit, better, meaning }));
  const data = { measures, columns: COLUMNS, rides, details: entries.map(({ details }) => details) };
  const factions = [...new Set(rides.map(({ faction }) => faction))].map((name) => [name, name] as const);
  return html`<style>${new Html(BROWSER_STYLE)}</style>
<noscript><p class="aside">The list of rides needs scripts. Open this file in a browser, or use result.csv beside it.</p></noscript>
<div id="browser" hidden>
<form class="card filters">
<label class="search">Search<input name="search" type="search" placeholder="Unit, leader or transport" autocomplete="off"></label>
${select("faction", "Faction", [...(factions.length > 1 ? [["", "All"] as const] : []), ...factions])}
${select("transport", "Transport", [])}
${select("kind", "Passengers", [...Object.entries(KINDS), ["", "All"]])}
${select(
  "sort",
  "Sort by",
  MEASURES.map(({ id, label }) => [id, label]),
)}
<p class="aside" id="meaning"></p>
</form>
<section><h2>At a glance</h2><div class="card"><div id="glance"></div></div></section>
<section><h2 id="count" aria-live="polite"></h2><div class="card"><div id="rides" class="table wide"></div><button type="button" id="more">Show more</button></div></section>
<dialog aria-labelledby="ride-name"><form method="dialog"><h2 id="ride-name"></h2><button>Close</button></form><div id="ride"></div></dialog>
</div>
<script type="application/json" id="atlas">${scriptJson(data)}</script>
<script>${new Html(BROWSER_SCRIPT)}</script>`;
}
