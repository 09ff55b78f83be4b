import type { Report } from "../blocks.ts";
import { DATA_CREDIT, UNOFFICIAL } from "../credits.ts";
import type { ThemeName } from "../options.ts";
import { type Content, Html, html } from "./html.ts";
import { blockHtml } from "./render.ts";
import { PAGE_SCRIPT } from "./script.ts";
import { styleOf } from "./style.ts";

/** What a page carries so that it opens offline. */
export interface PageAssets {
  /** WOFF2, in base 64. */
  readonly font: string;
  /** The source of Vega, Vega-Lite and Vega-Embed. A page with no charts needs none. */
  readonly libraries: readonly string[];
}

/** The page may fetch nothing. Vega compiles its expressions, which needs eval. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'; font-src data:; img-src data:";

const CREDIT = html`<p><a href="${DATA_CREDIT.url}">${DATA_CREDIT.text}</a>. Its ability data is by Alpaca Software and the 40kdc community contributors, under CC BY 4.0.</p>`;

/** `lead` stands before the blocks. */
export function documentOf(
  { title, facts, blocks, usesData }: Report,
  { font, libraries }: PageAssets,
  theme?: ThemeName,
  lead?: Content,
): string {
  const scripts = [...libraries, PAGE_SCRIPT].map((source) => html`<script>${new Html(source)}\n</script>\n`);
  return html`<!doctype html>
<html lang="en"${theme && html` data-theme="${theme}"`}>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<link rel="icon" href="data:,">
<title>${title} · Disembark</title>
<style>${new Html(styleOf(font, theme))}</style>
</head>
<body>
<header><p class="eyebrow">Disembark</p><h1>${title}</h1><p class="meta">${facts.join(" · ")}</p></header>
<main>${lead}${blocks.map(blockHtml)}</main>
<footer><p>${UNOFFICIAL}</p>${usesData && CREDIT}</footer>
<!-- Holds Inter (The Inter Project Authors, SIL Open Font License 1.1) and, for charts, Vega, Vega-Lite and Vega-Embed (University of Washington Interactive Data Lab, BSD 3-Clause). -->
${scripts}</body>
</html>
`.markup;
}
