import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

import { defineConfig, type Plugin } from "vite";

/** The browser itself then refuses any outside request, and any script in a user's text. */
const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self' blob:; " +
  "img-src 'self' blob:; object-src 'none'; base-uri 'none'";

const NOTICES = [
  "../LICENSE-MIT",
  "../solvers/english/NOTICES.md",
  "../solvers/src/render/FONT-LICENSE",
  "node_modules/preact/LICENSE",
  "node_modules/brotli-dec-wasm/LICENSE-MIT.txt",
];

/** Finishes the built site: its policy, its licences, and the service worker's list of files. */
function site(): Plugin {
  return {
    name: "site",
    apply: "build",
    transformIndexHtml: () => [
      { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } },
    ],
    writeBundle() {
      const notices = [...NOTICES, ...["build/CRATES.txt"].filter(existsSync)];
      const texts = notices.map((file) => readFileSync(file, "utf8"));
      // The byte order mark tells the encoding where the host does not.
      writeFileSync("dist/notices.txt", `\ufeff${texts.join(`\n${"=".repeat(80)}\n\n`)}`);

      const assets = readdirSync("dist/assets").map((name) => `assets/${name}`);
      const later = [...assets.filter((name) => /^assets\/(svg|pdf)\./.test(name)), "notices.txt"];
      const first = ["./", "index.html", ...assets.filter((name) => !later.includes(name))];
      const hash = createHash("sha256")
        .update(assets.join())
        .update(readFileSync("dist/index.html"));
      const list = JSON.stringify({ version: hash.digest("hex").slice(0, 16), first, later });
      const script = readFileSync("dist/offline.js", "utf8");
      writeFileSync("dist/offline.js", `const SITE = ${list};\n${script}`);
    },
  };
}

export default defineConfig({
  base: "./",
  plugins: [site()],
  worker: { format: "es" },
  // The shapes of word searches come from ../puzzles.
  server: { host: "127.0.0.1", fs: { allow: [".", "../puzzles"] } },
  build: {
    assetsInlineLimit: 0,
    rolldownOptions: {
      input: { index: "index.html", offline: "src/workers/offline.ts" },
      output: {
        // A service worker serves only its own folder and those below it.
        entryFileNames: ({ name }) =>
          name === "offline" ? "offline.js" : "assets/[name]-[hash].js",
      },
    },
  },
});
