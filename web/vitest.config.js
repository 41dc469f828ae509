import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { environment: "happy-dom", setupFiles: "src/testing.ts", restoreMocks: true, unstubGlobals: true },
});
