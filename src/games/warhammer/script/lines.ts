import type { IfStep, Step } from "../play.ts";
import { ENEMY, type Side, YOU } from "../state/roster.ts";

/** A step with nothing inside it, or a piece of one that has. */
export type Instruction =
  | Exclude<Step, { verb: "if" | "enemyTurn" }>
  | { readonly verb: "if"; readonly test: IfStep["test"]; otherwise: number }
  /** Ends a `then`, by going past its `else`. */
  | { readonly verb: "jump"; readonly branch: number; to: number }
  | { readonly verb: "beginEnemyTurn" | "endEnemyTurn" };

/** One of a play's instructions, in the straight line that they are laid out in. */
export interface Line {
  readonly instruction: Instruction;
  /** The play's top-level step that it is part of. */
  readonly step: number;
  /** Who gives it. */
  readonly side: Side;
  /** Whether it is inside an `if`. */
  readonly isConditional: boolean;
}

export function linesOf(steps: readonly Step[]): Line[] {
  const lines: Line[] = [];
  const lay = (step: Step, place: Omit<Line, "instruction">): void => {
    if (step.verb === "enemyTurn") {
      const theirs = { ...place, side: ENEMY } as const;
      lines.push({ ...theirs, instruction: { verb: "beginEnemyTurn" } });
      for (const each of step.steps) lay(each, theirs);
      lines.push({ ...theirs, instruction: { verb: "endEnemyTurn" } });
    } else if (step.verb === "if") {
      const branch = { verb: "if" as const, test: step.test, otherwise: 0 };
      const jump = { verb: "jump" as const, branch: lines.length, to: 0 };
      lines.push({ ...place, instruction: branch });
      for (const each of step.ifSo) lay(each, { ...place, isConditional: true });
      branch.otherwise = lines.push({ ...place, instruction: jump });
      for (const each of step.otherwise) lay(each, { ...place, isConditional: true });
      jump.to = lines.length;
    } else lines.push({ ...place, instruction: step });
  };
  for (const [index, step] of steps.entries()) lay(step, { step: index, side: YOU, isConditional: false });
  return lines;
}

/** The lines that could be played from one on. Both arms of a branch that is still to come are there, `then` first. */
export function linesFrom(lines: readonly Line[], first: number): Line[] {
  const ahead: Line[] = [];
  for (let at = first; at < lines.length; at++) {
    const { instruction } = lines[at];
    if (instruction.verb !== "jump") ahead.push(lines[at]);
    else if (instruction.branch < first) at = instruction.to - 1;
  }
  return ahead;
}
