// Lets the build read WADs with the engine's own code, so that what builds will also load.
import { type Host, host } from "../../native/engine/core/host.ts";
import { asBytes, EngineFailure } from "../../native/engine/core/intrinsics.ts";
import { openWads } from "../../native/engine/data/wad.ts";
import { readAt } from "../../pipeline/disk.ts";
import { BuildError } from "../../pipeline/errors.ts";

/** The format's offsets are signed 32-bit numbers. */
export const LARGEST_WAD: number = 2 ** 31 - 1;

/** The engine words a failure as `file: cause`, with the fix on a second line. */
export function asBuildError(failure: string, paths: string[]): BuildError {
  const file = paths.find((path) => failure.startsWith(`${path}: `));
  const [cause, fix = "Check the game's files."] = failure.slice(file ? file.length + 2 : 0).split("\n");
  return new BuildError({ file: file ?? paths[0], cause, fix });
}

/** Does some work with these files as the engine's data. The first is the game, unless `anyKind` is set. */
export function withWads<T>(paths: string[], work: (files: Deno.FsFile[]) => T, anyKind: boolean = false): T {
  using opened = new DisposableStack();
  const files = paths.map((path) => opened.use(Deno.openSync(path)));
  const sizes = files.map((file) => file.statSync().size);
  const tooLarge = sizes.findIndex((size) => size > LARGEST_WAD);
  if (tooLarge >= 0) {
    const cause = `its ${sizes[tooLarge]} bytes pass a WAD's limit of ${LARGEST_WAD}`;
    throw new BuildError({ file: paths[tooLarge], cause, fix: "Check that it is the file you meant." });
  }
  const methods: Partial<Host> = {
    fileSize: (file) => sizes[file] ?? -1,
    fileName: (file) => paths[file],
    readFile(file, offset, count) {
      const bytes = new Uint8Array(count);
      return readAt(files[file], offset, bytes) === bytes.length ? asBytes(bytes) : null;
    },
    log: () => {},
  };
  Object.assign(host, methods);
  try {
    openWads(anyKind);
    return work(files);
  } catch (error) {
    throw error instanceof EngineFailure ? asBuildError(error.message, paths) : error;
  }
}
