import { expect, onTestFinished, test } from "vitest";
import { serve } from "../../scripts/browser.js";
import { disembark } from "./testing/command.ts";

test("serve gives the app and nothing beside it, on loopback, and says when its port is taken", async () => {
  const { url, stop } = await serve();
  onTestFinished(() => void stop());
  const { hostname, port } = new URL(url);
  expect(hostname).toBe("127.0.0.1");
  expect(await (await fetch(url)).text()).toContain("<title>Disembark</title>");
  for (const path of ["cli/main.js", "..%2fcli/main.js", "%zz"]) expect((await fetch(url + path)).status).toBe(404);
  for (const range of ["bytes=10-5", "bytes=-", "bytes=a-b"]) {
    expect(await (await fetch(url, { headers: { range } })).text()).toContain("<title>Disembark</title>");
  }

  const second = disembark(["serve", "--port", port]);
  expect([second.status, second.stderr]).toEqual([2, expect.stringContaining(`Port ${port} is in use`)]);
});

test("serve refuses a port that cannot be", () => {
  const { status, stderr } = disembark(["serve", "--port", "70000"]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("from 0 to 65,535")]);
});
