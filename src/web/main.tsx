import { render } from "preact";
import { keepAnswering } from "./analysis/client.ts";
import { keepFocus } from "./controls/focus.ts";
import { followPresses } from "./press.ts";
import { isWide } from "./screen.ts";
import { followAddress } from "./shell/address.ts";
import { App } from "./shell/app.tsx";
import { workOffline } from "./shell/offline.ts";
import { redo, tab, undo } from "./state.ts";
import "./styles/base.css";
import "./styles/layout.css";
import "./styles/forms.css";
import "./styles/table.css";
import "./styles/stage.css";
import "./styles/answer.css";

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  // Text in a dialog is no part of the scenario, so it keeps the browser's own undo.
  if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y") || document.querySelector("dialog")) return;
  event.preventDefault();
  (key === "y" || event.shiftKey ? redo : undo)();
});

if (isWide.value) tab.value = "ride";
await followAddress();
keepAnswering();
keepFocus();
followPresses();
render(<App />, document.body);
workOffline();
