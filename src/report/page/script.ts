import type embed from "vega-embed";
import type { PackedFigure } from "./figure.ts";

/** Runs in the reader's browser, from its own source text: it can use nothing outside itself but its argument. */
function enliven(vegaEmbed: typeof embed | undefined): void {
  for (const button of document.querySelectorAll<HTMLElement>(".copyable button")) {
    button.hidden = !navigator.clipboard;
    button.onclick = async () => {
      await navigator.clipboard.writeText(button.previousElementSibling?.textContent ?? "");
      button.textContent = "Copied";
    };
  }
  if (!vegaEmbed) return;

  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  const drawn = new Map<Element, { json: string; finalize: () => void }>();
  const draw = async (chart: HTMLElement): Promise<void> => {
    if (!chart.clientWidth || chart.closest("details:not([open])")) return;
    const { specs, datasets }: PackedFigure = JSON.parse(chart.nextElementSibling?.textContent ?? "");
    const theme = document.documentElement.dataset.theme ?? (prefersDark.matches ? "dark" : "light");
    const misfit = (width: number): number => Math.abs(Math.log(width / chart.clientWidth));
    const [{ json }] = specs.filter((spec) => spec.theme === theme).sort((a, b) => misfit(a.width) - misfit(b.width));
    if (drawn.get(chart)?.json === json) return;
    const spec = JSON.parse(json, (key, value) => (key === "data" ? JSON.parse(datasets[value]) : value));
    const holder = document.createElement("div");
    const { finalize } = await vegaEmbed(holder, spec, {
      renderer: "svg",
      actions: false,
      tooltip: { theme: "report" },
    });
    drawn.get(chart)?.finalize();
    drawn.set(chart, { json, finalize });
    chart.replaceChildren(holder);
    // Lets the page scroll between charts.
    await new Promise((resolve) => setTimeout(resolve));
  };

  // Vega measures text, so the font has to be there first.
  let queue: Promise<unknown> = document.fonts.load("13px Inter");
  const drawAll = (): void => {
    for (const chart of document.querySelectorAll<HTMLElement>(".chart"))
      queue = queue.then(() => draw(chart)).catch(reportError);
  };
  drawAll();
  prefersDark.addEventListener("change", drawAll);
  addEventListener("toggle", drawAll, true);
  let width = innerWidth;
  addEventListener("resize", () => {
    if (width !== innerWidth) drawAll();
    width = innerWidth;
  });
}

export const PAGE_SCRIPT: string = `(${enliven})(globalThis.vegaEmbed)`;
