import { once } from "node:events";
import { existsSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import { BadOption, checkWholeNumber } from "../runner/options.ts";
import { examples, parseNumber } from "./options.ts";
import { print, warn } from "./output.ts";

const LOOPBACK = "127.0.0.1";
const DEFAULT_PORT = 4040;

/** The built app lies beside the built command. */
const APP = fileURLToPath(new URL("../app/", import.meta.url));

async function serve({ port }: { port: number }): Promise<void> {
  checkWholeNumber("The port", port, 0, 65_535);
  if (!existsSync(`${APP}index.html`)) throw new Error("The app has not been built. Run: npm run build");
  const [{ createServer }, { default: sirv }] = await Promise.all([import("node:http"), import("sirv")]);
  const files = sirv(APP, { etag: true, setHeaders: (response) => response.setHeader("Cache-Control", "no-cache") });
  const server = createServer((request, response) => {
    // The app needs no ranges, and a backward one would crash sirv. A server may always send the whole file.
    delete request.headers.range;
    files(request, response);
  }).listen(port, LOOPBACK);
  await once(server, "listening").catch((error: NodeJS.ErrnoException) => {
    const why = { EADDRINUSE: "is in use", EACCES: "needs more rights than you have" }[error.code ?? ""];
    throw why ? new BadOption(`Port ${port} ${why}. Give another with --port, or --port 0 for any free one.`) : error;
  });
  print(`Disembark is at http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`);
  warn("Only this computer can open it. Press Ctrl-C to stop.");
}

export function addServe(program: Command): void {
  program
    .command("serve")
    .summary("serve the browser app")
    .description("Serve the browser app to this computer alone. The trials run in the browser.")
    .option("--port <n>", "the port to listen on; 0 takes any free one", parseNumber, DEFAULT_PORT)
    .addHelpText("after", examples(["serve", `Then open http://${LOOPBACK}:${DEFAULT_PORT}/.`]))
    .action(serve);
}
