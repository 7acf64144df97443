import { dirname, join } from "node:path";

/** Each file by its path under a folder: its bytes, or where to copy them from. */
export type Files = Iterable<readonly [path: string, contents: Uint8Array | string]>;

export function saveFiles(files: Files, folder: string): void {
  Deno.mkdirSync(folder, { recursive: true });
  for (const [path, contents] of files) {
    Deno.mkdirSync(dirname(join(folder, path)), { recursive: true });
    if (typeof contents === "string") Deno.copyFileSync(contents, join(folder, path));
    else Deno.writeFileSync(join(folder, path), contents);
  }
}

/** Where each file under a folder is, by its path from there, such as `/data/game.zbc`. */
export function listFiles(root: string, under: string = ""): Map<string, string> {
  return new Map([...Deno.readDirSync(join(root, under))].flatMap(({ name, isDirectory }): [string, string][] => {
    const path = `${under}/${name}`;
    return isDirectory ? [...listFiles(root, path)] : [[path, join(root, path)]];
  }));
}

export function moved(files: Files, folder: string): [string, Uint8Array | string][] {
  return [...files].map(([path, contents]) => [`${folder}/${path.replace(/^\//, "")}`, contents]);
}
