// Serves a built page to this machine alone: it may hold game data that is not the user's to pass on.
import { extname, join } from "node:path";
import { BuildError } from "../../pipeline/errors.ts";

const LOOPBACK: string = "127.0.0.1";
const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".png": "image/png",
};
/** The only shapes of name that a build makes. */
const PAGE_FILE: RegExp = /^(\/data)?\/\w+\.(html|js|png)$/;

async function answer(folder: string, request: Request): Promise<Response> {
  const url = URL.parse(request.url);
  // Another site can give its own name this address, and would then be allowed to read what it gets.
  if (url?.hostname !== LOOPBACK && url?.hostname !== "localhost") return new Response("Wrong host", { status: 403 });
  const path = url.pathname === "/" ? "/index.html" : url.pathname;
  const body = PAGE_FILE.test(path) && await Deno.readFile(join(folder, path)).catch(() => null);
  if (!body) return new Response("Not found", { status: 404 });
  const headers = {
    "content-type": TYPES[extname(path)],
    "cache-control": "no-cache",
    "cross-origin-resource-policy": "same-origin",
  };
  return new Response(body, { headers });
}

/** Port 0 is any that is free. */
export function serve(folder: string, port: number): { url: string; server: Deno.HttpServer } {
  try {
    const server = Deno.serve({ hostname: LOOPBACK, port, onListen() {} }, (request) => answer(folder, request));
    return { url: `http://${LOOPBACK}:${server.addr.port}/`, server };
  } catch (error) {
    if (!(error instanceof Deno.errors.AddrInUse || error instanceof Deno.errors.PermissionDenied)) throw error;
    throw new BuildError({
      file: `${LOOPBACK}:${port}`,
      cause: error instanceof Deno.errors.AddrInUse ? "another program is using this port" : "this port is reserved",
      fix: "Stop any earlier play command, or give --port N. A browser keeps separate saves for each port.",
    });
  }
}
