// Compresses files into build/, each unless it is there already: node pack.js QUALITY FILE...
// Brotli saves a quarter over gzip, and few static hosts offer it, so the page unpacks them itself.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants } from "node:zlib";

const [quality, ...files] = process.argv.slice(2);
const params = {
  [constants.BROTLI_PARAM_QUALITY]: Number(quality),
  [constants.BROTLI_PARAM_LGWIN]: 24,
};

async function pack(file) {
  const bytes = readFileSync(file);
  const hash = createHash("sha256").update(quality).update(bytes).digest("hex");
  // A host might take `.br` for an encoding of its own.
  const [packed, stamp] = ["packed", "hash"].map((end) => `build/${basename(file)}.${end}`);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;
  writeFileSync(packed, await promisify(brotliCompress)(bytes, { params }));
  writeFileSync(stamp, hash);
}

mkdirSync("build", { recursive: true });
await Promise.all(files.map(pack));
