import { defineConfig } from "vitest/config";

export default defineConfig({
  // The timeout only catches a hang: no test passes or fails on speed.
  test: { include: ["src/**/*.test.ts"], testTimeout: 120_000, hookTimeout: 120_000 },
});
