import { describe, expect, test } from "vitest";
import { valueAt } from "./data.ts";
import { dataOf, edited } from "./draft.ts";
import { historyOf, recorded, redone, undone } from "./history.ts";
import { missingTarget, renaming } from "./references.ts";
import { takeRide } from "./rides.ts";
import { setOption, spellOutPlays } from "./steps.ts";

const FILE = `# Turn two, on the left flank.
transport:
  name: Rhino
  # measured with the tracks
  hull: 115x75mm
  at: [30, 22] # behind the ruin
  Deadly Demise: D3
  move: 12       # lined up
  carries: { keywords: [Infantry], except: [Terminator] }

passengers:
  - name: Squad
    in: Rhino
    models:
      - {name: Trooper, count: 5, base: 32}

enemies:
  - {name: Screen, base: 25, line: {gap: 9, count: 5}}

plays:
  - name: Go
    with: {enemies.Screen.line.count: 3}
    steps: [{move: {unit: Rhino, toward: screen}}, disembark, {charge: Screen}]

sweep:
  enemies.Screen.line.gap: [9, 12] # inches
`;

describe("an edit", () => {
  test("changes its own value, and keeps the comments and everything else", () => {
    expect(edited(FILE, (draft) => draft.set(["transport", "at"], [1, 2]))).toBe(FILE.replace("30, 22", "1, 2"));
  });

  test("finds a key however it is spelt", () => {
    expect(edited(FILE, (draft) => draft.set(["transport", "deadlyDemise"], "D6"))).toBe(FILE.replace("D3", "D6"));
    expect(edited(FILE, (draft) => draft.set(["transport", "deadlyDemise"], undefined))).not.toContain("Demise");
  });

  test("writes any text as text", () => {
    for (const name of ["a: b", "# c", "[1]", "12", "true", "*x", "two\nlines"]) {
      const text = edited(FILE, (draft) => draft.set(["enemies", 0, "name"], name));
      expect(valueAt(dataOf(text), ["enemies", 0, "name"])).toBe(name);
    }
  });

  test("keeps an item that stood alone in place of a list", () => {
    const text = edited("enemies: {name: A}\nsteps: stay, nextTurn", (draft) => {
      draft.append(["enemies"], { name: "B" });
      draft.swap(["steps"], 0, 1);
    });
    expect(dataOf(text)).toEqual({ enemies: [{ name: "A" }, { name: "B" }], steps: ["nextTurn", "stay"] });
  });

  test("changes only its own use of an alias, and survives the loss of the anchor", () => {
    const text = "enemies:\n  - &a {base: 32, line: {gap: 1}}\n  - *a\n  - {<<: *a, name: C}\n";
    const unit = { base: 32, line: { gap: 1 } };
    const changed = edited(text, (draft) => {
      draft.set(["enemies", 1, "base"], 25);
      draft.set(["enemies", 2, "line", "count"], 4);
    });
    const third = { base: 32, line: { gap: 1, count: 4 }, name: "C" };
    expect(dataOf(changed)).toEqual({ enemies: [unit, { ...unit, base: 25 }, third] });
    const removed = edited(text, (draft) => draft.set(["enemies", 0], undefined));
    expect(dataOf(removed)).toEqual({ enemies: [unit, { ...unit, name: "C" }] });
  });

  test("works on JSON, and on text that was pasted from a web page", () => {
    for (const text of ['{"table": {"width": 60}}', "\uFEFFtable:\r\n\u00a0\u00a0width: 60\r\n"]) {
      const changed = edited(text, (draft) => draft.set(["table", "depth"], 30));
      expect(dataOf(changed)).toEqual({ table: { width: 60, depth: 30 } });
    }
  });
});

describe("a step's options", () => {
  const at = ["plays", 0, "steps", 2];

  test("move it between its short and long forms", () => {
    const long = edited(FILE, (draft) => setOption(draft, at, "reroll", "command"));
    expect(valueAt(dataOf(long), at)).toEqual({ charge: { target: "Screen", reroll: "command" } });
    expect(edited(long, (draft) => setOption(draft, at, "reroll", undefined))).toBe(FILE);
  });

  test("can be set on the plays that a file runs by default", () => {
    const text = edited("title: A", (draft) => {
      spellOutPlays(draft);
      setOption(draft, ["plays", 1, "steps", 0], "chance", 0.5);
    });
    expect(valueAt(dataOf(text), ["plays", 1, "steps"])).toEqual([{ destroyed: { chance: 0.5 } }, "nextTurn"]);
  });
});

describe("names", () => {
  test("are followed by steps, changes and sweeps", () => {
    const unit = ["enemies", 0];
    const text = edited(FILE, (draft) => renaming(draft, unit, () => draft.set([...unit, "name"], "Guard")));
    expect(text).toBe(FILE.replace(/screen/gi, "Guard"));
  });

  test("that the plays still want are offered to the next enemy", () => {
    expect(missingTarget(dataOf(FILE))).toBeUndefined();
    expect(missingTarget(dataOf(edited(FILE, (draft) => draft.set(["enemies"], undefined))))).toBe("screen");
  });

  test("follow a new ride, which stands where the old one stood", () => {
    const ride = { faction: "Orks", transport: { datasheet: "Trukk" }, passengers: [{ datasheet: "Boyz" }] };
    const data = dataOf(edited(FILE, (draft) => takeRide(draft, ride)));
    expect(data).toMatchObject({ faction: "Orks", passengers: [{ datasheet: "Boyz" }] });
    expect(valueAt(data, ["transport"])).toEqual({ datasheet: "Trukk", at: [30, 22] });
    expect(valueAt(data, ["plays", 0, "steps", 0, "move", "unit"])).toBe("Trukk");
  });
});

test("undo takes back a whole gesture, and a new change forgets what was undone", () => {
  const dragged = recorded(recorded(recorded(historyOf("a"), "b"), "c", "drag"), "d", "drag");
  expect(undone(dragged).present).toBe("b");
  expect(redone(undone(dragged)).present).toBe("d");
  const changed = recorded(undone(dragged), "e", "drag");
  expect(redone(changed).present).toBe("e");
  expect(undone(changed).present).toBe("b");
});
