import type { Progress } from "../runner/run.ts";
import { figure } from "../scenario/limits.ts";

/** Runs `work` under a progress bar, if standard error is a terminal. The bar leaves nothing behind. */
export async function withProgress<T>(
  work: (onProgress?: (progress: Progress) => void) => Promise<T>,
  of: string = "{trials} trials",
): Promise<T> {
  if (!process.stderr.isTTY) return work();
  const { Presets, SingleBar } = await import("cli-progress");
  const bar = new SingleBar(
    {
      format: `{bar} {percentage}% of ${of}, {eta_formatted} left`,
      barsize: 24,
      clearOnComplete: true,
      // Ctrl-C ends the process where it stands, so the bar must change no setting of the terminal.
      linewrap: true,
      gracefulExit: false,
    },
    Presets.shades_classic,
  );
  let started = false;
  try {
    return await work(({ done, total }) => {
      const labels = { trials: figure(total) };
      if (!started) bar.start(total, done, labels);
      started = true;
      bar.setTotal(total);
      bar.update(done, labels);
    });
  } finally {
    bar.stop();
  }
}
