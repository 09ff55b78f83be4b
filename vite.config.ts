import { readFileSync } from "node:fs";
import { Resvg } from "@resvg/resvg-js";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { abridgeData } from "./scripts/app-data.js";

/** In pixels: for iOS, and the two that a manifest needs. */
const ICON_SIZES = [180, 192, 512];

/** A home screen rounds the corners itself. */
function homeScreenIcons(): Plugin {
  return {
    name: "home-screen-icons",
    generateBundle() {
      const svg = readFileSync(new URL("src/web/icon.svg", import.meta.url));
      for (const value of ICON_SIZES) {
        const icon = new Resvg(svg, {
          background: "#0072b2",
          fitTo: { mode: "width", value },
          font: { loadSystemFonts: false },
        });
        this.emitFile({ type: "asset", fileName: `icon-${value}.png`, source: icon.render().asPng() });
      }
    },
  };
}

export default defineConfig({
  root: "src/web",
  // Relative addresses let any static host serve the app from any folder.
  base: "./",
  logLevel: "warn",
  plugins: [
    homeScreenIcons(),
    VitePWA({
      injectRegister: false,
      manifest: {
        name: "Disembark",
        short_name: "Disembark",
        description: "The odds of a disembark, a charge or a wreck, and the best play for the position.",
        theme_color: "#ffffff",
        icons: ICON_SIZES.slice(1).map((size) => ({
          src: `icon-${size}.png`,
          sizes: `${size}x${size}`,
          type: "image/png",
        })),
      },
      workbox: {
        globPatterns: ["**/*"],
        maximumFileSizeToCacheInBytes: 20e6,
        navigateFallback: null,
        clientsClaim: true,
      },
    }),
  ],
  worker: {
    format: "es",
    plugins: () => [abridgeData()],
    // Safari runs a worker's entry a second time if a chunk imports it, so the entry holds no shared code.
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: "analysis", test: /(analyst|telling)\.ts$/ }] } } },
  },
  build: {
    outDir: "../../dist/app",
    emptyOutDir: true,
    reportCompressedSize: false,
    modulePreload: false,
    license: { fileName: "licences.md" },
    // The datasheets and Vega are large, and the first answer does not wait for Vega.
    chunkSizeWarningLimit: Infinity,
  },
});
