import type { VNode } from "preact";
import { theme } from "../controls/theme.ts";
import { WorkStatus } from "../controls/work.tsx";
import { overlayName, painting } from "../overlay.ts";

/** What the map on the table says, and how to read it. */
export function OverlayPanel(): VNode | null {
  const { state, outcome } = painting.progress.value ?? {};
  if (!overlayName.value) return null;
  return (
    <section class="overlay" aria-label="Map" data-work={state}>
      {!state && <p class="muted">The map follows the odds.</p>}
      <WorkStatus work={painting} doing="Painting" />
      {outcome && (
        <>
          <ul class="legend">
            {outcome.shading && <b>{outcome.shading.title}</b>}
            {outcome.shading?.bands.map((band) => (
              <li key={band.label} style={{ "--fill": band[theme.value], "--stroke": "transparent" }}>
                {band.label}
              </li>
            ))}
          </ul>
          <details class="more">
            <summary>{outcome.headline}</summary>
            <p class="muted">{outcome.caption}</p>
          </details>
        </>
      )}
    </section>
  );
}
