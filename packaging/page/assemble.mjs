// Usage: node assemble.mjs ENGINE.wasm PAGE.html [--quick]
// Puts the shell, its styles and the compressed engine into one file.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import zopfli from "@gfx/zopfli";
import { buildSync } from "esbuild";

const [enginePath, pagePath, option] = process.argv.slice(2);
const source = (name) =>
  fileURLToPath(new URL(`../../src/app/page/shell/${name}`, import.meta.url));

function bundle(name, define = {}) {
  const { outputFiles } = buildSync({
    entryPoints: [source(name)],
    bundle: true,
    minify: true,
    write: false,
    // The oldest browsers that have DecompressionStream and modal dialogs.
    target: ["chrome97", "firefox113", "safari16.4"],
    define,
  });
  return outputFiles[0].text;
}

/** As `bytes.ts` reads it. `~` stands for `<`, which could end the element. */
function base85(bytes) {
  const padding = 4 - (bytes.length % 4);
  const padded = Buffer.concat([bytes, Buffer.alloc(padding, padding)]);
  const digits = Buffer.alloc((padded.length / 4) * 5);
  for (let at = 0; at < digits.length; at++) {
    const word = padded.readUInt32BE(Math.floor(at / 5) * 4);
    digits[at] = 35 + (Math.floor(word / 85 ** (4 - (at % 5))) % 85);
  }
  return digits.toString("ascii").replaceAll("<", "~");
}

// Zopfli writes ordinary gzip, a twentieth smaller and much more slowly.
const engine = readFileSync(enginePath);
const compressed =
  option === "--quick" ? gzipSync(engine) : await zopfli.gzipAsync(engine, { numiterations: 1 });

const script = bundle("main.ts", { WORKER_SOURCE: JSON.stringify(bundle("worker/main.ts")) });
const parts = {
  script,
  hash: createHash("sha256").update(script).digest("base64"),
  style: bundle("style/main.css"),
  engine: base85(compressed),
};
const template = readFileSync(source("template.html"), "utf8");
const page = template.replace(/@(script|hash|style|engine)@/g, (_, name) => parts[name]);
writeFileSync(pagePath, page);
console.log(`${pagePath}: ${Buffer.byteLength(page)} bytes`);
