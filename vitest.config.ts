import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts"],
    // Vitest would keep one core idle, which on two is half.
    maxWorkers: "100%",
    // The timeout only catches a hang: no test passes or fails on speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
