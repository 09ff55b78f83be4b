import { Download } from "lucide-preact";
import type { RefObject, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Chart } from "../../report/charts.ts";
import type { Answer } from "../analysis/analyst.ts";
import { answer, freshness, services } from "../analysis/client.ts";
import { Button } from "../controls/button.tsx";
import { download, fileStem } from "../controls/files.ts";
import { theme } from "../controls/theme.ts";
import { pressEnded } from "../press.ts";
import { notice } from "../state.ts";

/** Drawing holds up the page, so a first answer is charted only if the full one is slow to follow. */
const ROUGH_WAIT_MS = 500;

/** A card's padding and border, on both sides. */
const CARD_EDGES_PX = 30;

/** Charts are drawn one at a time, with a chance for the page to breathe between them. */
let queue: Promise<unknown> = Promise.resolve();

function complain({ message }: Error): void {
  notice.value = { text: `A chart could not be drawn. ${message}`, isError: true };
}

function inTurn(work: () => Promise<void>): void {
  queue = queue
    .then(() => new Promise((resolve) => setTimeout(resolve)))
    .then(work)
    .catch(complain);
}

function useIsInView(element: RefObject<Element | null>): boolean {
  const [isInView, setIsInView] = useState(false);
  useEffect(() => {
    const watcher = new IntersectionObserver((entries) => setIsInView(entries[entries.length - 1].isIntersecting));
    watcher.observe(element.current as Element);
    return () => watcher.disconnect();
  }, []);
  return isInView;
}

function save(id: string, format: "png" | "svg"): void {
  inTurn(async () => {
    const [{ pictureOf }, charts] = await Promise.all([
      import("./drawing.ts"),
      services().charts({ theme: theme.value }),
    ]);
    const chart = charts.find((each) => each.id === id);
    if (chart) download(`${fileStem()}-${id}.${format}`, await pictureOf(chart.spec, format));
  });
}

function Figure({ chart, of }: { chart: Chart; of: Answer }): VNode {
  const holder = useRef<HTMLDivElement>(null);
  const release = useRef<() => void>(undefined);
  const [drawn, setDrawn] = useState<Chart>();
  const isInView = useIsInView(holder);
  const isCurrent = of === answer.value && freshness.value !== "stale";
  useEffect(() => {
    let isWanted = isInView && isCurrent && drawn !== chart;
    inTurn(async () => {
      const drawing = isWanted && (await import("./drawing.ts"));
      if (!drawing || !isWanted) return;
      const picture = document.createElement("div");
      const { finalize } = await drawing.draw(picture, chart.spec);
      await pressEnded();
      release.current?.();
      release.current = finalize;
      holder.current?.replaceChildren(picture);
      setDrawn(chart);
    });
    return () => {
      isWanted = false;
    };
  }, [chart, isInView, isCurrent]);
  useEffect(() => () => release.current?.(), []);
  const cannotSave = freshness.value !== "final";
  return (
    <figure class="card" data-state={isCurrent && drawn === chart ? freshness.value : "stale"}>
      <figcaption class="answered">
        <h3>{chart.title}</h3>
        <p class="muted">{chart.caption}</p>
      </figcaption>
      <div ref={holder} class="chart answered" role="img" aria-label={chart.title} />
      <div class="row end">
        <Button look="quiet" label="PNG" icon={Download} disabled={cannotSave} onClick={() => save(chart.id, "png")} />
        <Button look="quiet" label="SVG" icon={Download} disabled={cannotSave} onClick={() => save(chart.id, "svg")} />
      </div>
    </figure>
  );
}

/** The report's charts of the latest answer, laid out for the room that there is. */
export function Charts(): VNode {
  const box = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  const [made, setMade] = useState<{ charts: Chart[]; of: Answer }>();
  const [of, state, colours] = [answer.value, freshness.value, theme.value];
  useEffect(() => {
    const resizing = new ResizeObserver(([{ contentRect }]) => setWidth(Math.floor(contentRect.width) - CARD_EDGES_PX));
    resizing.observe(box.current as Element);
    return () => resizing.disconnect();
  }, []);
  useEffect(() => {
    if (!of || state === "stale" || width <= 0) return;
    let isWanted = true;
    const make = (): Promise<unknown> =>
      services()
        .charts({ theme: colours, width })
        .then(
          (charts) => isWanted && setMade({ charts, of }),
          (error: Error) => isWanted && complain(error),
        );
    const timer = setTimeout(make, state === "rough" ? ROUGH_WAIT_MS : 0);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [of, state, colours, width]);
  return (
    <div ref={box} class="charts">
      {made?.charts.map((chart) => (
        <Figure key={chart.id} chart={chart} of={made.of} />
      ))}
    </div>
  );
}
