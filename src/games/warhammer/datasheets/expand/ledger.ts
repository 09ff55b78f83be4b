import QuickLRU from "quick-lru";
import type { InputTable } from "../../../../core/game.ts";
import type { Sources } from "../../../../scenario/scenario.ts";
import type { Size } from "../footprints.ts";
import { inWords } from "../phrases.ts";
import { DATA_NAME, DATA_VERSIONS } from "../version.ts";
import { givenKeys } from "./fields.ts";

const remembered = new QuickLRU<string, { value: unknown; ledger: Ledger }>({ maxSize: 200 });

/** What a look-up used and left out, for the report. */
export class Ledger {
  private readonly used: string[][] = [];
  private readonly applied: string[][] = [];
  private readonly unapplied: string[][] = [];
  private readonly notes = new Set<string>();

  /** Plays and sweep points repeat most of a scenario, so each part is looked up once. `inputs` is all that it reads. */
  once<T>(inputs: readonly unknown[], lookUp: (ledger: Ledger) => T): T {
    const key = JSON.stringify(inputs);
    const ledger = new Ledger();
    const known = remembered.get(key) ?? { value: lookUp(ledger), ledger };
    remembered.set(key, known);
    this.include(known.ledger);
    return known.value as T;
  }

  include(other: Ledger): void {
    this.used.push(...other.used);
    this.applied.push(...other.applied);
    this.unapplied.push(...other.unapplied);
    for (const note of other.notes) this.notes.add(note);
  }

  fact(subject: string, text: string, source: string = DATA_NAME): void {
    if (text === "") return;
    const [lastSubject, lastText, lastSource] = this.used.at(-1) ?? [];
    const continues = lastSubject === subject && lastSource === source;
    if (continues) this.used.pop();
    this.used.push([subject, continues ? `${lastText}, ${text}` : text, source]);
  }

  size(subject: string, { key, size, source, estimated }: Size): void {
    this.fact(subject, inWords({ [key]: size }), source);
    if (estimated) this.note(`${subject}: the size used, ${size}, is an estimate. Write "${key}" to change it.`);
  }

  /** Names the fields in which the file overrode the data. */
  overridden(subject: string, keys: readonly string[], written: object): void {
    this.fact(subject, keys.filter((key) => givenKeys(written).includes(key)).join(", "), "the scenario");
  }

  apply(subject: string, ability: string, effect: string): void {
    this.applied.push([subject, ability, effect]);
  }

  leaveOut(subject: string, ability: string, reason: string = "The scenario overrides it."): void {
    this.unapplied.push([subject, ability, reason]);
  }

  /** For what a player must know. The terminal prints these too. */
  note(text: string): void {
    this.notes.add(text);
  }

  sources(): Sources {
    const tables: InputTable[] = [
      { title: "Where the numbers came from", columns: ["For", "Numbers", "Source"], rows: this.used },
      { title: "Abilities applied", columns: ["Of", "Ability", "Effect"], rows: this.applied },
      { title: "Abilities not applied", columns: ["Of", "Ability", "Why"], rows: this.unapplied },
    ];
    return {
      versions: DATA_VERSIONS,
      tables: tables.filter(({ rows }) => rows.length > 0),
      notes: [...this.notes],
    };
  }
}
