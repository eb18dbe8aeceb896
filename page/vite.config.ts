import { defineConfig } from "vite";

// One source gives two pages: that of `bestguess serve`, and, with `--mode site`, that of `bestguess site`.
export default defineConfig(({ mode }) => ({
  base: "./",
  build: {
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
