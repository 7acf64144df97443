// Loads the game pack. It comes as scripts because a page opened from a file may load those, but may fetch nothing.
import { type Manifest, PART_BYTES, PART_RECEIVER } from "./manifest.ts";

const received: Map<Element | null, string> = new Map();
Object.assign(globalThis, { [PART_RECEIVER]: (text: string) => received.set(document.currentScript, text) });

async function loadPart(src: string): Promise<Uint8Array> {
  const script = Object.assign(document.createElement("script"), { src });
  await new Promise((loaded, failed) => {
    Object.assign(script, { onload: loaded, onerror: failed });
    document.head.append(script);
  });
  const gzipped = Uint8Array.fromBase64(received.get(script)!);
  received.delete(script);
  script.remove();
  return await new Response(new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"))).bytes();
}

export async function loadPack({ packBytes, parts }: Manifest, progress: (share: number) => void): Promise<Uint8Array> {
  const pack = new Uint8Array(packBytes);
  let done = 0;
  // All are waited for, so that no progress is reported after a failure.
  const outcomes = await Promise.allSettled(parts.map(async (src, index) => {
    pack.set(await loadPart(src), index * PART_BYTES);
    progress(++done / parts.length);
  }));
  const lost = parts.find((_, index) => outcomes[index].status === "rejected");
  if (lost) throw new Error(`${lost} is missing or damaged.\nKeep this page's files together, and load it again.`);
  return pack;
}
