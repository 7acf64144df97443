import assert from "node:assert/strict";
import { get } from "node:http";
import { serve } from "../../../targets/web/serve.ts";
import { Folder } from "../../support/cli.ts";

Deno.test("the server gives out the page's own files only, and only under its own name", async () => {
  using folder = new Folder();
  folder.write("web/index.html", "page");
  folder.write("private.js", "private");
  const { url, server } = serve(folder.path("web"), 0);
  const status = (path, headers = {}) =>
    new Promise((resolve) => get(url, { path, headers, agent: false }, (reply) => resolve(reply.resume().statusCode)));
  assert.equal(await status("/"), 200);
  for (const path of ["/../private.js", "/..%2fprivate.js", "/game.js"]) assert.equal(await status(path), 404, path);
  assert.equal(await status("/", { host: "elsewhere.invalid" }), 403);
  await server.shutdown();
});
