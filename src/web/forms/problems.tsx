import { computed, signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Problem } from "../../scenario/bad-input.ts";
import { problems } from "../analysis/client.ts";
import { inFormWords } from "../controls/wording.ts";
import { type Path, pathKey } from "../document/data.ts";

/** The paths that have a field or a card on the page, and how many each. */
const places = new Map<string, number>();
const placesChanged = signal(0);
let timer: ReturnType<typeof setTimeout> | undefined;

/** Each problem is shown at the deepest place on its path. */
const placed = computed(() => {
  if (problems.value.length > 0) void placesChanged.value;
  return problems.value.map((problem) => {
    const keys = problem.path.map((_, depth) => pathKey(problem.path.slice(0, depth + 1)));
    return { problem, key: keys.findLast((key) => places.get(key)) };
  });
});

function countPlace(key: string, by: number): void {
  places.set(key, (places.get(key) ?? 0) + by);
  // A whole form comes or goes at once, and its problems are placed once.
  clearTimeout(timer);
  timer = setTimeout(() => placesChanged.value++);
}

export function useProblems(path: Path): Problem[] {
  const key = pathKey(path);
  useEffect(() => {
    countPlace(key, 1);
    return () => countPlace(key, -1);
  }, [key]);
  return placed.value.flatMap((each) => (each.key === key ? [each.problem] : []));
}

/** A message never stays folded away. */
export function Messages({ id, found }: { id?: string; found: readonly Problem[] }): VNode | null {
  const element = useRef<HTMLParagraphElement>(null);
  const text = [...new Set(found.map(({ message }) => inFormWords(message)))].join(" ");
  useEffect(() => {
    element.current?.closest("details")?.setAttribute("open", "");
  }, [text]);
  return text ? (
    <p ref={element} id={id} class="problem">
      {text}
    </p>
  ) : null;
}

/** The problems under a path that no field of their own shows. */
export function Problems({ at }: { at: Path }): VNode {
  return <Messages found={useProblems(at)} />;
}
