import { FONT, type Theme, themes } from "../charts/theme.ts";
import type { ThemeName } from "../options.ts";

function coloursOf(name: ThemeName): string {
  const { page, surface, ink, soft, line, track, reward, risk, parts }: Theme = themes[name];
  const variables = Object.entries({ page, surface, ink, soft, line, track, reward, risk }).map(
    ([key, colour]) => `--${key}:${colour}`,
  );
  return [
    `:root{color-scheme:${name};${variables.join(";")}}`,
    ...parts.map((colour, i) => `.part-${i}{--fill:${colour}}`),
    `.painted{--fill:var(--${name}-fill);--stroke:var(--${name}-stroke)}`,
  ].join("");
}

/** Each row as a block of labelled values. */
function stacked(table: string): string {
  return `
${table} thead{display:none}
${table} table,${table} tbody{display:block}
${table} tr{display:flex;flex-wrap:wrap;gap:4px 18px;padding:10px 0;border-top:1px solid var(--line)}
${table} tr:first-child{border:0;padding-top:0}
${table} td{display:block;border:0;padding:0;text-align:left;max-width:100%}
${table} td:empty{display:none}
${table} td:first-child{width:100%;font-weight:600}
${table} td::before{content:attr(data-label);display:block;color:var(--soft);font-size:11.5px;font-weight:400;white-space:normal}
`;
}

const LAYOUT = `
*{box-sizing:border-box}
body{margin:0;background:var(--page);color:var(--ink);font:16px/1.5 ${FONT};overflow-wrap:break-word;-webkit-text-size-adjust:100%}
header,main,footer{max-width:888px;margin:0 auto;padding:0 24px}
header{padding-top:44px}
footer{padding-top:40px;padding-bottom:48px;color:var(--soft);font-size:13px}
h1,h2,h3,h4,p,figure,ol,ul,dl,dd,blockquote,pre{margin:0}
h1{font-size:32px;line-height:1.15;letter-spacing:-.022em;margin:10px 0;text-wrap:balance}
h2{font-size:21px;letter-spacing:-.015em;margin-bottom:14px}
h3{font-size:17px;line-height:1.3;letter-spacing:-.01em;font-weight:600}
h4{color:var(--reward);font-size:14px;font-weight:600;margin:20px 0 6px}
a{color:var(--reward)}
section{margin-top:44px}
.eyebrow{color:var(--reward);font-size:12px;font-weight:700;letter-spacing:.12em;text-transform:uppercase}
.aside,header .meta{color:var(--soft);font-size:13px;line-height:1.45}
header .meta{font-size:14px}
.card,section>figure,section>details{background:var(--surface);border:1px solid var(--line);border-radius:12px;padding:24px 27px;margin-top:14px}
.card>*+*,section>.aside,main>.aside,details>*+.aside{margin-top:12px}
.verdict{margin-top:26px;border-top:4px solid var(--reward)}
.verdict h2{font-size:25px;line-height:1.25;font-weight:600;margin:6px 0 18px}
.findings{display:grid;grid-template-columns:fit-content(32%) minmax(0,1fr);font-size:15px}
.findings>*{border-top:1px solid var(--line);padding:9px 0}
.findings>:nth-last-child(-n+2){padding-bottom:0}
.findings dt{font-weight:600;padding-right:24px}
.copyable{display:flex;gap:14px;align-items:flex-start;background:var(--track);border-radius:8px;padding:14px 16px}
.copyable>:first-child{flex:1;min-width:0}
.copyable+.findings{margin-top:18px}
button{font:600 13px ${FONT};color:var(--ink);background:var(--surface);border:1px solid var(--line);border-radius:6px;padding:6px 12px;cursor:pointer}
pre,code{font:13px/1.6 ui-monospace,Menlo,Consolas,monospace;white-space:pre-wrap}
.copyable pre{align-self:center}
.table{overflow-x:auto}
table{border-collapse:collapse;width:100%;font-size:14px}
th,td{text-align:left;padding:8px 0 8px 14px;vertical-align:top;max-width:340px}
tr>:first-child{padding-left:0}
th{color:var(--soft);font-size:13px;font-weight:600;line-height:1.3;vertical-align:bottom}
td{border-top:1px solid var(--line)}
.number{text-align:right}
th.number{overflow-wrap:anywhere;min-width:76px}
td.number{font-variant-numeric:tabular-nums;font-weight:600;white-space:nowrap}
td small{display:block;color:var(--soft);font-size:11.5px;font-weight:400;line-height:1.2}
section>details{padding-top:14px;padding-bottom:14px}
summary{cursor:pointer;font-weight:600;font-size:15px;padding:4px 0}
details[open]>summary,details>.aside{margin-bottom:8px}
details details>summary,.card details>summary{color:var(--reward);font-size:14px}
.remarks{list-style:none;padding:0;font-size:15px}
.remarks+figure{margin-top:20px}
.remarks li+li{border-top:1px solid var(--line);margin-top:10px;padding-top:10px}
.columns{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(100%,330px),1fr));gap:24px 28px;padding:6px 0}
.columns>.part>*+*{margin-top:12px}
.columns h4{margin-top:0}
.columns h3{font-size:15px}
.log{padding-left:22px;font-size:13px}
.log li{margin-bottom:8px}
.log p{color:var(--soft)}
figcaption{margin-bottom:16px}
figcaption .aside{margin-top:3px}
.chart .vega-embed{display:block}
.chart svg{display:block;width:100%;height:auto}
.label{font-size:13px;margin-top:10px}
.bar{display:flex;align-items:center;gap:8px;font-size:13px;margin-top:3px}
.bar .tag{width:24%;color:var(--soft)}
.bar b{width:54px;text-align:right}
.track{flex:1;display:flex;height:18px;background:var(--track)}
.reward{--fill:var(--reward)}.risk{--fill:var(--risk)}
.track i,.swatches i{background:var(--fill)}
.swatches{display:flex;flex-wrap:wrap;gap:2px 14px;font-size:12px;margin:8px 0}
.swatches i{display:inline-block;width:11px;height:11px;margin-right:5px;border:1px solid var(--stroke,transparent)}
.map{max-height:440px}
.map rect{fill:var(--track)}
.map path{fill:var(--fill);stroke:var(--stroke);vector-effect:non-scaling-stroke}
.entry{display:block;color:inherit;text-decoration:none}
.entry h2{font-size:19px;color:var(--reward);margin:0}
.entry:hover{border-color:var(--reward)}
#vg-tooltip-element.report-theme{font:13px/1.4 ${FONT};background:var(--surface);color:var(--ink);border-color:var(--line);border-radius:8px;max-width:min(320px,90vw)}
#vg-tooltip-element.report-theme h2{font-size:13px;letter-spacing:0;margin-bottom:4px}
#vg-tooltip-element.report-theme table{font-size:13px;width:auto}
#vg-tooltip-element.report-theme td{border:0;padding:1px 8px 1px 0;text-align:left}
${stacked(".stacked")}
@media (max-width:600px){
header,main,footer{padding-left:14px;padding-right:14px}
header{padding-top:26px}
h1{font-size:25px}
section{margin-top:34px}
.card,section>figure,section>details{padding:16px}
section>details{padding:10px 16px}
.verdict h2{font-size:21px}
.findings{display:block}
.findings dt{padding:9px 0 0}
.findings dd{border:0;padding-top:0}
.copyable{flex-direction:column;gap:10px;padding:12px;font-size:15px}
.copyable>:first-child{width:100%}
th,td{padding-left:10px}
th.number{min-width:62px}
td small{display:none}
${stacked(".wide")}
}
@media print{figure,.card{break-inside:avoid}button{display:none}}
`;

/** Without a theme, the page follows the reader's device. */
export function styleOf(font: string, theme?: ThemeName): string {
  const face = `@font-face{font-family:Inter;font-weight:100 900;src:url(data:font/woff2;base64,${font})}`;
  const colours = theme
    ? coloursOf(theme)
    : `${coloursOf("light")}@media (prefers-color-scheme:dark){${coloursOf("dark")}}`;
  return face + colours + LAYOUT;
}
