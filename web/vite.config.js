import { defineConfig } from "vite";

export default defineConfig({
  build: {
    outDir: process.env.CHINCHON_STATIC || "../src/chinchon/server/static",
    emptyOutDir: true,
    // The content security policy refuses data: addresses.
    assetsInlineLimit: 0,
    // Older people keep older phones; container queries set the floor.
    target: ["chrome107", "safari16", "firefox110"],
  },
  server: { proxy: { "/api": { target: "http://127.0.0.1:8765", ws: true } } },
});
