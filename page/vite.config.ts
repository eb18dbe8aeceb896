import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

// A static host sends no policy of its own. A view may show a pasted picture.
const POLICY = "default-src 'self'; img-src 'self' blob:; base-uri 'none'";

const siteHead: Plugin = {
  name: "site-head",
  transformIndexHtml: () => [
    { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY }, injectTo: "head" },
    { tag: "script", attrs: { src: "site.js", defer: true }, injectTo: "head-prepend" }, // `bestguess site` writes it
    { tag: "link", attrs: { rel: "apple-touch-icon", href: "icon.png" }, injectTo: "head" },
  ],
};

const installable = () =>
  VitePWA({
    strategies: "injectManifest",
    srcDir: "src/engine/site",
    filename: "offline.ts",
    injectRegister: false,
    includeManifestIcons: false,
    injectManifest: { globPatterns: ["**/*.{html,js,css,svg,png,woff2}"], rollupFormat: "iife" },
    manifest: {
      name: "bestguess",
      short_name: "bestguess",
      description: "Advice and review for word games",
      start_url: "./",
      display: "standalone",
      theme_color: "#ffffff",
      icons: [{ src: "icon.png", sizes: "512x512", type: "image/png" }],
      share_target: {
        action: "share",
        method: "POST",
        enctype: "multipart/form-data",
        params: { files: [{ name: "picture", accept: ["image/*"] }] },
      },
    },
  });

// One source gives two pages: that of `bestguess serve`, and, with `--mode site`, that of `bestguess site`.
export default defineConfig(({ mode }) => ({
  base: "./",
  plugins: mode === "site" ? [siteHead, installable()] : [],
  worker: { format: "es" },
  build: {
    target: ["chrome112", "firefox115", "safari16.4"],
    license: { fileName: "licences.md" },
    outDir: `../src/bestguess/web/built/${mode === "site" ? "site" : "served"}`,
    emptyOutDir: true,
    assetsInlineLimit: 0, // the content security policy allows no data: addresses
  },
  // `npm run dev` passes requests on to a running `bestguess serve`, which answers only its own origin.
  server: {
    proxy: {
      "^/(api|page|progress)/": {
        target: "http://127.0.0.1:8642",
        changeOrigin: true,
        headers: { origin: "http://127.0.0.1:8642" },
      },
    },
  },
}));
