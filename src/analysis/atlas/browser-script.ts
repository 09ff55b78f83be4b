/** Runs in the page. Names reach it only as text. */
export const BROWSER_SCRIPT: string = String.raw`
(() => {
  const PAGE = 40;
  const byId = (id) => document.getElementById(id);
  const { measures, columns, rides, details } = JSON.parse(byId("atlas").textContent);
  const form = document.querySelector(".filters");
  const dialog = document.querySelector("#browser dialog");
  const field = (name) => form.elements[name];
  const folded = (text) => text.normalize("NFKD").replace(/[\p{M}'’]/gu, "").toLowerCase();
  const distinct = (items) => [...new Set(items)];
  const placeOf = (id) => measures.findIndex((measure) => measure.id === id);
  let shown = PAGE;
  let isReversed = false;
  for (const ride of rides) {
    ride.name = ride.unit + " in " + ride.transport;
    ride.words = folded(ride.name + " " + ride.faction);
  }

  function make(tag, properties, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  }
  const button = (text, onclick, className = "") => make("button", { type: "button", onclick, className }, text);
  const number = (tag, ...children) => make(tag, { className: "number" }, ...children);
  const tableOf = (head, rows, className = "") =>
    make("table", { className }, make("thead", {}, make("tr", {}, ...head)), make("tbody", {}, ...rows.map((row) => make("tr", {}, ...row))));

  function valueText(ride, place) {
    const value = ride.values[place];
    const { unit } = measures[place];
    if (value === null) return "none";
    if (unit === "share") return value > 0 && value < 0.005 ? "<1%" : Math.round(value * 100) + "%";
    return unit === "ratio" ? value.toFixed(2) : Math.round(value) + (unit === "inches" ? '"' : "");
  }

  async function open(ride) {
    const bytes = Uint8Array.from(atob(details[ride.at[0]]), (letter) => letter.charCodeAt(0));
    const all = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
    const { facts, tables, scenario } = all[ride.at[1]];
    const save = () => {
      const href = URL.createObjectURL(new Blob([scenario], { type: "text/yaml" }));
      make("a", { href, download: folded(ride.name).replace(/\W+/g, "-") + ".yaml" }).click();
    };
    const copy = async ({ target }) => {
      await navigator.clipboard.writeText(scenario);
      target.textContent = "Copied";
    };
    const cells = (tag, row) => row.map((cell, i) => (i === 0 ? make(tag, {}, cell) : number(tag, cell)));
    byId("ride-name").textContent = ride.name;
    byId("ride").replaceChildren(
      make("ul", { className: "remarks" }, ...facts.map((fact) => make("li", {}, fact))),
      ...tables.flatMap(({ title, columns, rows }) => [
        make("h3", {}, title),
        make("div", { className: "table" }, tableOf(cells("th", columns), rows.map((row) => cells("td", row)))),
      ]),
      make("h3", {}, "Its scenario"),
      make("p", { className: "aside" }, "It gives every figure here. Run it with --exact, or open it in the app."),
      make("div", { className: "actions" }, button("Save as a file", save), button("Copy", copy)),
      make("details", {}, make("summary", {}, "Show it"), make("pre", {}, scenario)),
    );
    dialog.showModal();
    dialog.scrollTop = 0;
  }

  function chosen(place) {
    const words = folded(field("search").value).split(/\s+/);
    const isWanted = (ride) =>
      ["faction", "transport"].every((key) => !field(key).value || field(key).value === ride[key]) &&
      (!field("kind").value || field("kind").value.split(" ").includes(ride.kind)) &&
      words.every((word) => ride.words.includes(word));
    const sign = (measures[place].better === "higher") === isReversed ? 1 : -1;
    const gain = placeOf("gain");
    return rides.filter(isWanted).sort((a, b) => {
      const [x, y] = [a.values[place], b.values[place]];
      return (x === null) - (y === null) || sign * (x - y) || b.values[gain] - a.values[gain];
    });
  }

  function choose(name, value) {
    field(name).value = value;
    changed({ target: field(name) });
  }

  /** Each faction's first ride. */
  function factionGlance(found, place) {
    const rows = distinct(found.map(({ faction }) => faction)).map((faction) => {
      const ride = found.find((each) => each.faction === faction);
      return [
        make("td", {}, button(faction, () => choose("faction", faction), "name")),
        make("td", {}, button(ride.name, () => open(ride))),
        number("td", valueText(ride, place)),
      ];
    });
    return tableOf([make("th", {}, "Faction"), make("th", {}, "Its top ride"), number("th", measures[place].label)], rows);
  }

  /** Units down and transports across, shaded deeper where it is better. */
  function rideGlance(found, place) {
    const transports = distinct(found.map(({ transport }) => transport));
    const named = new Map(found.map((ride) => [ride.name, ride]));
    const values = found.map((ride) => ride.values[place]).filter((value) => value !== null);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    const cellOf = (ride) => {
      if (!ride) return number("td");
      const cell = number("td", button(valueText(ride, place), () => open(ride)));
      const share = (ride.values[place] - least) / (most - least || 1);
      if (ride.values[place] !== null) cell.style.setProperty("--shade", 4 + 46 * (measures[place].better === "higher" ? share : 1 - share) + "%");
      cell.title = ride.name;
      return cell;
    };
    const rows = distinct(found.map(({ unit }) => unit)).map((unit) => [
      make("td", {}, unit),
      ...transports.map((transport) => cellOf(named.get(unit + " in " + transport))),
    ]);
    return tableOf([make("th", {}, measures[place].label), ...transports.map((name) => number("th", name))], rows, "grid");
  }

  function list(found, place) {
    const places = distinct([...columns.map(placeOf), place]);
    const heading = (each) => {
      const { id, label, better } = measures[each];
      const sort = () => {
        isReversed = each === place && !isReversed;
        field("sort").value = id;
        draw();
      };
      const cell = number("th", button(label, sort));
      if (each === place) cell.setAttribute("aria-sort", (better === "higher") === isReversed ? "ascending" : "descending");
      return cell;
    };
    const rows = found.slice(0, shown).map((ride) => [
      make("td", {}, button(ride.name, () => open(ride), "name"), make("small", {}, ride.faction + " · " + ride.points.join(" + ") + " points")),
      ...places.map((each) => {
        const cell = number("td", valueText(ride, each));
        cell.dataset.label = measures[each].label;
        return cell;
      }),
    ]);
    return tableOf([make("th", {}, "Ride"), ...places.map(heading)], rows);
  }

  function draw() {
    const place = placeOf(field("sort").value);
    const found = chosen(place);
    const isOneFaction = distinct(found.map(({ faction }) => faction)).length === 1;
    byId("meaning").textContent = measures[place].meaning;
    byId("count").textContent = found.length.toLocaleString("en-GB") + (found.length === 1 ? " ride" : " rides");
    byId("glance").replaceChildren(found.length === 0 ? "No ride matches." : (isOneFaction ? rideGlance : factionGlance)(found, place));
    byId("rides").replaceChildren(list(found, place));
    byId("more").hidden = found.length <= shown;
  }

  function changed({ target }) {
    if (target === field("faction")) {
      const own = rides.filter(({ faction }) => !target.value || faction === target.value);
      const names = distinct(own.map(({ transport }) => transport)).sort();
      field("transport").replaceChildren(new Option("All", ""), ...names.map((name) => new Option(name)));
    }
    if (target === field("sort")) isReversed = false;
    shown = PAGE;
    draw();
  }

  form.oninput = changed;
  form.onsubmit = (event) => event.preventDefault();
  byId("more").onclick = () => {
    shown += 5 * PAGE;
    draw();
  };
  byId("browser").hidden = false;
  changed({ target: field("faction") });
})();
`;
