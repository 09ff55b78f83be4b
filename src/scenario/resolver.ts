import { BadInput, type Problem } from "./bad-input.ts";
import { childOf, type Document, type Entry, entriesOf, isMapping } from "./document.ts";
import { applyEdit } from "./edit.ts";
import { name as nameField } from "./fields.ts";
import { type Grammar, grammarOf } from "./grammar.ts";
import { LIMITS } from "./limits.ts";
import { fold, quoted } from "./names.ts";
import { type Opened, problemsOf, reading } from "./opening.ts";
import { Parts } from "./parts.ts";
import { type Fault, faultsOf, refuse } from "./refusal.ts";
import type { ScenarioPlay, ScenarioPoint, Sources } from "./scenario.ts";
import { flatSteps } from "./steps.ts";
import type { Setting } from "./sweep.ts";

/** A game knows of one play at a time, so its paths into the steps must be moved to that play. */
function inPlay(index: number, fault: Fault): Fault {
  const [top, ...rest] = fault.path;
  if (top === "steps") return { ...fault, path: ["plays", index, top, ...rest] };
  return top === "plays" && rest.length > 0 ? { ...fault, path: [top, index, ...rest.slice(1)] } : fault;
}

function changesOf(document: Document, index: number): Entry[] {
  return entriesOf(((document.plays as Document[])[index].with ?? {}) as Document);
}

/** People nest a `with` as they do the file, and are surprised to find that it replaced the whole thing. */
function withHint(changes: readonly Entry[], fault: Fault): Fault {
  const [top] = fault.path;
  const whole = fault.path.length === 1 && changes.find(({ key }) => fold(String(key)) === fold(String(top)))?.value;
  if (!isMapping(whole)) return fault;
  const path = `${top}.${Object.keys(whole).at(-1)}`;
  return { ...fault, message: `${fault.message} This "with" replaces it whole. To change one value, write ${path}.` };
}

/** Resolves the plays of one file, at one sweep point after another. */
export class Resolver {
  readonly sources: Set<Sources> = new Set();
  private readonly opened: Opened;
  private readonly grammar: Grammar;
  private readonly parts = new Parts();

  constructor(opened: Opened) {
    this.opened = opened;
    this.grammar = grammarOf(opened.game);
  }

  async point(settings: readonly Setting[]): Promise<ScenarioPoint> {
    const { file } = this.opened;
    const { document, values } = reading(file, this.opened.document, () => this.swept(settings));
    const names = reading(file, document, () => this.playNames(document));
    const plays: ScenarioPlay[] = [];
    const problems = new Map<string, Problem & { plays: string[] }>();
    for (const [index, name] of names.entries()) {
      let changed = document;
      try {
        changed = this.changed(document, index);
        plays.push({ name, ...(await this.play(document, changed, index)) });
      } catch (error) {
        const faults = faultsOf(error).map((fault) => withHint(changesOf(document, index), inPlay(index, fault)));
        for (const problem of problemsOf(file, changed, faults)) {
          const key = JSON.stringify([problem.line, problem.field, problem.message]);
          problems.set(key, { ...problem, plays: [...(problems.get(key)?.plays ?? []), name] });
        }
      }
    }
    if (problems.size === 0) return { values, plays };
    throw new BadInput([...problems.values()].map((problem) => inContext(problem, names.length, values)));
  }

  /** The set-up with no play's changes. */
  async commonSetup(document: Document): Promise<Document> {
    const { reader } = this.opened.game;
    const setup = this.parts.setup(reader.setup, document);
    return (await reader.expand?.({ rules: this.opened.rules, setup, steps: [] }))?.setup ?? setup;
  }

  private swept(settings: readonly Setting[]): { document: Document; values: Document } {
    const values = new Map<string, unknown>();
    let { document } = this.opened;
    for (const setting of settings) {
      const edited = applyEdit(this.grammar.whole, document, setting);
      if (values.has(edited.path)) refuse(["sweep", setting.path], "This path is swept twice.");
      document = edited.document;
      values.set(
        edited.path,
        edited.path === "rules" ? this.rulesOf(document, ["sweep", setting.path]) : setting.shown,
      );
    }
    return { document, values: Object.fromEntries(values) };
  }

  private rulesOf(document: Document, path: readonly string[]): string {
    return this.parts.read(this.grammar.rules, document.rules ?? this.opened.rules, path);
  }

  private playNames({ plays }: Document): string[] {
    if (!Array.isArray(plays) || plays.length === 0) refuse(["plays"], 'Give "plays", each with a name and steps.');
    const seen = new Set<string>();
    return plays.map((play, index) => {
      const path = ["plays", index, "name"];
      const name = this.parts.read(nameField, childOf(play, "name") ?? `Play ${index + 1}`, path);
      if (seen.has(fold(name))) refuse(path, `Two plays are called ${quoted(name)}.`);
      if (childOf(play, "steps") === undefined) refuse(["plays", index], `${name} needs "steps".`);
      seen.add(fold(name));
      return name;
    });
  }

  private changed(document: Document, index: number): Document {
    const changes = changesOf(document, index);
    if (changes.length > LIMITS.changes) refuse(["plays", index, "with"], `The limit is ${LIMITS.changes} paths.`);
    const seen = new Set<string>();
    return changes.reduce((before, { key, value, line }) => {
      const edited = applyEdit(this.grammar.changeable, before, { path: String(key), value, line });
      if (seen.has(edited.path)) refuse(["plays", index, "with", key], "This path is changed twice.");
      seen.add(edited.path);
      return edited.document;
    }, document);
  }

  private async play(common: Document, changed: Document, index: number): Promise<Omit<ScenarioPlay, "name">> {
    const { reader } = this.opened.game;
    const rules = this.rulesOf(changed, ["rules"]);
    const written = {
      rules,
      setup: this.parts.setup(reader.setup, changed),
      steps: flatSteps(this.parts.read(this.grammar.steps, (changed.plays as Document[])[index].steps, ["steps"])),
    };
    const { setup, steps, sources } = (await reader.expand?.(written)) ?? { ...written, sources: undefined };
    if (sources) this.sources.add(sources);
    const before = changed !== common && reader.needsCommon?.(setup) ? await this.commonSetup(common) : undefined;
    const play = reader.resolve({ rules, setup, steps, common: before });
    return { rules, steps: reader.describe(play), play };
  }
}

/** Says which play or sweep point brought a problem out, when the line alone does not. */
function inContext({ plays, ...problem }: Problem & { plays: string[] }, playCount: number, values: Document): Problem {
  const play = plays.length < playCount && problem.path[0] !== "plays" ? [`in the play ${quoted(plays[0])}`] : [];
  const settings = Object.entries(values).map(([path, value]) => `${path} is ${quoted(value)}`);
  const context = [...play, ...(settings.length > 0 ? [`when ${settings.join(" and ")}`] : [])].join(", ");
  return context ? { ...problem, message: `${problem.message} (This is ${context}.)` } : problem;
}
