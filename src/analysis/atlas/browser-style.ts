export const BROWSER_STYLE: string = `
header,main,footer{max-width:1080px}
.filters{display:grid;grid-template-columns:1.4fr repeat(4,1fr);gap:10px 12px;margin-top:22px}
.filters>*+*{margin-top:0}
.filters label{display:grid;gap:3px;min-width:0;color:var(--soft);font-size:12px;font-weight:600}
.filters input,.filters select{width:100%;height:42px;padding:0 8px;font:inherit;font-size:16px;font-weight:400;color:var(--ink);background:var(--surface);border:1px solid var(--line);border-radius:8px}
.filters .aside{grid-column:1/-1}
#browser section{margin-top:28px}
#browser table button{all:unset;cursor:pointer}
#browser table button:focus-visible{outline:2px solid var(--reward);outline-offset:2px}
#browser td button.name{color:var(--reward);font-weight:600}
#browser th.number{min-width:64px;overflow-wrap:normal}
#browser [aria-sort]{color:var(--ink)}
#browser [aria-sort=descending] button::after{content:" ↓"}
#browser [aria-sort=ascending] button::after{content:" ↑"}
#rides td small{display:block}
#glance{max-height:min(460px,70vh);overflow:auto}
#glance thead th{position:sticky;top:0;z-index:1;background:var(--surface)}
#glance .grid{font-size:13px}
#glance .grid tr>:first-child{position:sticky;left:0;min-width:clamp(130px,22vw,260px);padding-right:8px;background:var(--surface)}
#glance .grid thead tr>:first-child{z-index:2}
#glance .grid .number{padding:6px;text-align:center;vertical-align:middle}
#glance .grid td.number{padding:0;background:color-mix(in srgb,var(--reward) var(--shade,0%),transparent)}
#browser .grid td button{display:block;width:100%;padding:9px 0}
#more{padding:10px 16px}
dialog{width:min(760px,100vw - 16px);max-width:none;max-height:calc(100dvh - 32px);padding:0 24px 24px;color:inherit;background:var(--surface);border:1px solid var(--line);border-radius:12px}
dialog::backdrop{background:#0008}
dialog form{position:sticky;top:0;display:flex;gap:12px;justify-content:space-between;align-items:flex-start;padding:16px 0 8px;background:var(--surface)}
dialog h2{font-size:19px;line-height:1.25;margin:0}
dialog button{flex:none;padding:9px 14px}
#ride>*{margin-top:14px}
#ride .actions{display:flex;flex-wrap:wrap;gap:8px}
#ride pre{overflow:auto;white-space:pre;font-size:12px}
@media (max-width:760px){.filters{grid-template-columns:1fr 1fr}.filters .search{grid-column:1/-1}}
@media (max-width:600px){
dialog{padding:0 14px 16px}
#ride table,#ride th{font-size:12.5px}
#browser #ride .number{min-width:0;padding-left:6px;white-space:normal}
.filters label:last-of-type{grid-column:1/-1}
.filters{grid-template-columns:repeat(3,1fr);gap:8px}
#rides tr{display:grid;grid-template-columns:repeat(4,minmax(0,1fr));gap:6px 8px;align-items:end}
#rides td:first-child{grid-column:1/-1;max-width:none}
#rides td:first-child::before{content:none}
#rides td::before{line-height:1.2}
}
`;
