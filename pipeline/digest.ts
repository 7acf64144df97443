// SHA-256 of text and of files.

export type Digest = string;

/** Below this a file is hashed whole by WebCrypto, which spares a build with nothing to do the import of node:crypto. */
const WHOLE_FILE_BYTES: number = 4 << 20;
const CHUNK_BYTES: number = 1 << 20;

async function digestBytes(bytes: Uint8Array<ArrayBuffer>): Promise<Digest> {
  return new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).toHex();
}

export function digestText(text: string): Promise<Digest> {
  return digestBytes(new TextEncoder().encode(text));
}

export async function digestFile(path: string, signal?: AbortSignal): Promise<Digest> {
  if (Deno.statSync(path).size <= WHOLE_FILE_BYTES) return digestBytes(Deno.readFileSync(path));
  const hash = (await import("node:crypto")).createHash("sha256");
  using file = await Deno.open(path);
  // Another thread reads the next chunk while this one is hashed.
  let [filled, spare] = [new Uint8Array(CHUNK_BYTES), new Uint8Array(CHUNK_BYTES)];
  for (let count = await file.read(filled); count !== null; [filled, spare] = [spare, filled]) {
    signal?.throwIfAborted();
    const next = file.read(spare);
    hash.update(filled.subarray(0, count));
    count = await next;
  }
  return hash.digest("hex");
}
