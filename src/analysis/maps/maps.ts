import { BadOption, checkTrials, DEFAULT_SEED, type RunOptions } from "../../runner/options.ts";
import { BadInput } from "../../scenario/bad-input.ts";
import { quoted, suggestion } from "../../scenario/names.ts";
import { reading } from "../../scenario/opening.ts";
import { faultsOf } from "../../scenario/refusal.ts";
import { VERSION } from "../../version.ts";
import { chargePainter } from "./charge.ts";
import { dangerPainter } from "./danger.ts";
import { MAPS, type MapName } from "./names.ts";
import type { Painter } from "./painter.ts";
import { readPosition, type Subject, subjectOf } from "./position.ts";
import type { MapResult, Verdict } from "./result.ts";
import { chargeVerdict, dangerVerdict, wrapVerdict } from "./verdict.ts";
import { wrapPainter } from "./wrap.ts";

/** Progress is counted in so many parts for each map, about in step with the time that it takes. */
const PARTS: Readonly<Record<MapName, number>> = { danger: 600, charge: 300, wrap: 100 };
/** About as many plays as a map has, counting the recounted ones over again. */
const MOST_PLAYS = 200;

export interface MapOptions extends Omit<RunOptions, "precision" | "exact"> {
  /** By default, each that the position allows. */
  readonly show?: readonly MapName[];
  /** A transport's name; the first by default. */
  readonly transport?: string;
}

export interface Maps {
  /** The table that was mapped. */
  readonly subject: Subject;
  readonly result: MapResult;
}

function told<Map>(paint: Painter<Map>, verdictOn: (map: Map) => Verdict): Painter<Verdict> {
  return async (brush) => {
    const map = await paint(brush);
    return { ...verdictOn(map), ...map };
  };
}

/** It refuses a position that does not allow the map. */
function painterOf(map: MapName, subject: Subject, name: string): Painter<Verdict> {
  if (map === "danger") return told(dangerPainter(subject), (danger) => dangerVerdict(danger, name));
  if (map === "charge") return told(chargePainter(subject), (charge) => chargeVerdict(charge, subject));
  return told(wrapPainter(subject), (wrap) => wrapVerdict(wrap, name));
}

/** Paints a scenario's table. Its plays are passed over. Throws `BadInput` and `BadOption`. */
export async function mapPosition(text: string, fileName: string, options: MapOptions): Promise<Maps> {
  const { show, pool, trials, seed = DEFAULT_SEED, caches, signal, onProgress } = options;
  for (const map of show ?? []) {
    if (!MAPS.includes(map)) throw new BadOption(`There is no map called ${quoted(map)}. ${suggestion(map, MAPS)}`);
  }
  if (trials !== undefined) checkTrials(trials, MOST_PLAYS);
  const position = await readPosition(text, fileName);
  const subject = reading(fileName, undefined, () => subjectOf(position, options.transport));
  const { name } = subject.setup.transports[subject.transport.index];

  const painters = new Map<MapName, Painter<Verdict>>();
  const unpainted: MapResult["unpainted"][number][] = [];
  for (const map of MAPS.filter((each) => !show?.length || show.includes(each))) {
    try {
      painters.set(map, painterOf(map, subject, name));
    } catch (error) {
      unpainted.push({ map, reason: faultsOf(error)[0].message });
    }
  }
  if (painters.size === 0 || (show?.length && unpainted.length > 0)) {
    throw new BadInput(
      unpainted.map(({ map, reason }) => ({ file: fileName, path: [], message: `No ${map} map: ${reason}` })),
    );
  }

  const total = [...painters.keys()].reduce((sum, map) => sum + PARTS[map], 0);
  const painted: Partial<Record<MapName, Verdict>> = {};
  let before = 0;
  for (const [map, paint] of painters) {
    const report = (share: number): void => onProgress?.({ done: before + Math.floor(share * PARTS[map]), total });
    report(0);
    painted[map] = await paint({ pool, trials, seed, caches, signal, onProgress: report });
    report(1);
    before += PARTS[map];
  }
  const { title, rules, sources } = subject;
  const versions = { disembark: VERSION, ...sources?.versions };
  const result = { format: 1, title, rules, seed: String(seed), versions, transport: name, ...painted, unpainted };
  return { subject, result: result as MapResult };
}
