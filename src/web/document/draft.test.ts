import { describe, expect, test } from "vitest";
import { valueAt } from "./data.ts";
import { dataOf, edited } from "./draft.ts";
import { historyOf, recorded, redone, undone } from "./history.ts";
import { fileOf, questionOf, wholeNumberIn } from "./question.ts";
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

  test("keeps the comments inside what it replaces or removes", () => {
    const text = "a:\n  at:\n    - [1, 1] # sergeant\n    - [2, 2]\n  # measured\n  line: {gap: 9} # a guess\n";
    const moveTo = (at) => edited(text, (draft) => [draft.set(["a", "at"], at), draft.set(["a", "line"], undefined)]);
    expect(
      moveTo([
        [3, 3],
        [4, 4],
      ]),
    ).toContain("[3, 3] # sergeant");
    for (const comment of ["# sergeant", "# measured", "# a guess"]) expect(moveTo([[3, 3]])).toContain(comment);
    expect(dataOf(moveTo([[3, 3]]))).toEqual({ a: { at: [[3, 3]] } });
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

test("undo takes back a whole gesture, and a new change forgets what was undone", () => {
  const dragged = recorded(recorded(recorded(historyOf("a"), "b"), "c", "drag"), "d", "drag");
  expect(undone(dragged).present).toBe("b");
  expect(redone(undone(dragged)).present).toBe("d");
  const changed = recorded(undone(dragged), "e", "drag");
  expect(redone(changed).present).toBe("e");
  expect(undone(changed).present).toBe("b");
});

test("a file keeps its trials and seed, and is still the same scenario", () => {
  for (const options of [{}, { trials: "500" }, { seed: "a b" }, { trials: "500", seed: "7" }]) {
    for (const text of [FILE, "title: A"]) {
      const question = { text, trials: "", seed: "", ...options };
      expect(questionOf(fileOf(question))).toEqual(question);
      expect(dataOf(fileOf(question))).toEqual(dataOf(text));
    }
  }
});

test("thousands are read however they are grouped", () => {
  expect(["20.000", "20,000", "20 000", "2e4", " 20000 "].map(wholeNumberIn)).toEqual(Array(5).fill(20_000));
  expect(["2.5", "many", ""].map(wholeNumberIn)).toEqual(Array(3).fill(undefined));
});
