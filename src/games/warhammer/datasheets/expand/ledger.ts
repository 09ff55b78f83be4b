import QuickLRU from "quick-lru";
import type { InputTable } from "../../../../core/game.ts";
import { listed } from "../../../../core/words/text.ts";
import type { Sources } from "../../../../scenario/scenario.ts";
import type { Size } from "../footprints.ts";
import { inWords } from "../phrases.ts";
import type { NamedRule, Status } from "../rules/named.ts";
import { ownUpdates } from "../updates/own.ts";
import { DATA_NAME, DATA_VERSIONS } from "../version.ts";
import { givenKeys } from "./fields.ts";

const remembered = new QuickLRU<string, { value: unknown; ledger: Ledger }>({ maxSize: 200 });

/** What a look-up used and left out, for the report. */
export class Ledger {
  private readonly used: string[][] = [];
  private readonly applied: string[][] = [];
  private readonly unapplied: string[][] = [];
  readonly rules: { readonly subject: string; readonly rule: NamedRule }[] = [];
  private readonly notes = new Set<string>();
  private readonly estimates = new Set<string>();

  /** Plays and sweep points repeat most of a scenario, so each part is looked up once. `inputs` is all that it reads. */
  once<T>(inputs: readonly unknown[], lookUp: (ledger: Ledger) => T): T {
    const key = JSON.stringify([inputs, ownUpdates()]);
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
    for (const { subject, rule } of other.rules) this.rule(subject, rule);
    for (const note of other.notes) this.notes.add(note);
    for (const subject of other.estimates) this.estimates.add(subject);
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
    if (!estimated) return;
    this.estimates.add(subject);
    this.note(`${subject}: the size used, ${size}, is an estimate. Write "${key}" to change it.`);
  }

  /** Names the fields in which the file overrode the data. */
  overridden(subject: string, keys: readonly string[], written: object): void {
    this.fact(subject, keys.filter((key) => givenKeys(written).includes(key)).join(", "), "the scenario");
  }

  apply(subject: string, ability: string, effect: string): void {
    this.applied.push([subject, ability, effect]);
  }

  /** Every named rule of everyone in the play is entered here, whatever becomes of it. */
  rule(subject: string, rule: NamedRule): void {
    if (!this.rules.some((each) => each.subject === subject && each.rule.name === rule.name))
      this.rules.push({ subject, rule });
  }

  private rowsOf(status: Status): string[][] {
    return this.rules.flatMap(({ subject, rule }) =>
      rule.status === status ? [[subject, rule.name, rule.words]] : [],
    );
  }

  /** "Not played: A and B (Boyz); C (Trukk)." A Stratagem that nobody uses is not missed. */
  private shortfall(title: string, isShort: (rule: NamedRule) => boolean): string[] {
    const names = new Map<string, string[]>();
    for (const { subject, rule } of this.rules) {
      if (rule.kind !== "Stratagem" && isShort(rule)) names.set(subject, [...(names.get(subject) ?? []), rule.name]);
    }
    const each = [...names].map(([subject, rules]) => `${listed(rules)} (${subject})`);
    return each.length > 0 ? [`${title}: ${each.join("; ")}.`] : [];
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
      {
        title: "Abilities applied",
        columns: ["Of", "Ability", "Effect"],
        rows: [...this.applied, ...this.rowsOf("applied")],
      },
      { title: "Rules that a play may use", columns: ["Of", "Rule", "Effect"], rows: this.rowsOf("by use") },
      {
        title: "Abilities not applied",
        columns: ["Of", "Ability", "Why"],
        rows: [...this.unapplied, ...this.rowsOf("not played")],
      },
      { title: "Abilities with no bearing", columns: ["Of", "Ability", "Why"], rows: this.rowsOf("no bearing") },
    ];
    return {
      versions: DATA_VERSIONS,
      tables: tables.filter(({ rows }) => rows.length > 0),
      estimates: [...this.estimates],
      notes: [
        ...this.notes,
        ...this.shortfall("Not played", ({ status }) => status === "not played"),
        ...this.shortfall("Played in part", ({ omits, status }) => omits !== undefined && status === "applied"),
      ],
    };
  }
}
