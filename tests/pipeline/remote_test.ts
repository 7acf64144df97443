// The shared cache, against nginx on loopback and against servers that misbehave.
import assert from "node:assert/strict";
import { namesIn, statOf } from "../../pipeline/disk.ts";
import { seal, unseal } from "../../pipeline/memory.ts";
import { file } from "../../pipeline/step.ts";
import { findTool } from "../../pipeline/tools.ts";
import { Folder, until } from "../support/cli.ts";
import { act, Project } from "./support/project.ts";

const SHAREABLE = { shareable: true };

function freePort() {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  return listener.addr.port;
}

async function nginx(methods = "PUT") {
  const folder = new Folder();
  const port = freePort();
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path temp;`);
  folder.write(
    "nginx.conf",
    `daemon off; master_process off; pid nginx.pid; events {}
     http { access_log access.log; ${temporary.join(" ")}
       server { listen 127.0.0.1:${port}; root data; dav_methods ${methods}; create_full_put_path on; client_max_body_size 0; } }`,
  );
  const args = ["-p", folder.root, "-c", "nginx.conf", "-e", "error.log"];
  const child = new Deno.Command(findTool({ name: "nginx" }) ?? "/usr/sbin/nginx", { args }).spawn();
  await until(() => statOf(folder.path("nginx.pid")));
  return {
    folder,
    options: { remote: { url: `http://127.0.0.1:${port}/team` } },
    held: (kind) => namesIn(folder.path(`data/team/${kind}`)).map((name) => folder.path(`data/team/${kind}/${name}`)),
    async [Symbol.asyncDispose]() {
      child.kill();
      await child.status;
      folder[Symbol.dispose]();
    },
  };
}

/** Builds in a new folder, as another member of the team would. */
async function buildElsewhere(options) {
  using project = new Project();
  const ran = await project.ran(project.shout({}, SHAREABLE), options);
  assert.equal(project.out, "ABC");
  return { ran, warnings: project.warnings.join("\n") };
}

Deno.test("what one machine builds another downloads, folders and modes included", async () => {
  await using server = await nginx();
  for (const expected of [["shout", "words"], []]) {
    using project = new Project();
    const words = act("words", "split", { from: project.shout({}, SHAREABLE).output("text") }, ["words"]);
    assert.deepEqual(await project.ran({ deliver: { words: words.output("words") } }, server.options), expected);
    assert.deepEqual([namesIn(project.path("dist/words")), project.warnings], [["ABC", "empty"], []]);
    assert.ok(Deno.statSync(project.path("dist/words/ABC")).mode & 0o100);
  }
  const digestOfAbc = "b5d4045c3f466fa91fe2cc6abe79232a1a57cdf104f7a26e716e0a1e2789df78";
  assert.deepEqual([server.held("ac").length, server.held("cas").map((path) => path.slice(-64))], [2, [digestOfAbc]]);
});

Deno.test("a damaged download is a miss, and the rebuild mends the server", async () => {
  await using server = await nginx();
  await buildElsewhere(server.options);
  for (const kind of ["cas", "ac"]) {
    Deno.truncateSync(server.held(kind)[0], 2);
    const { ran, warnings } = await buildElsewhere(server.options);
    assert.deepEqual(ran, ["shout"]);
    assert.match(warnings, new RegExp(`holds a damaged ${kind}/`));
    assert.deepEqual(await buildElsewhere(server.options), { ran: [], warnings: "" });
  }
});

Deno.test("a result that names a path outside its output is not followed", async () => {
  await using server = await nginx();
  await buildElsewhere(server.options);
  const [record] = server.held("ac");
  const result = await unseal(Deno.readTextFileSync(record));
  result.outputs.text.push({ ...result.outputs.text[0], path: "../../stray" });
  Deno.writeTextFileSync(record, await seal(result));
  assert.match((await buildElsewhere(server.options)).warnings, /holds a damaged ac\//);
});

Deno.test("nothing that derives from a private file reaches the server unless that is asked for", async () => {
  await using server = await nginx();
  using project = new Project();
  const secret = project.shout();
  const free = file(project.write("free.txt", "free"), SHAREABLE);
  const byFile = act("byFile", "shout", { from: [free, secret.output("text")] });
  const byValue = act("byValue", "shout", { from: [free], suffix: secret.value });
  const plan = { deliver: {}, checks: [act("last", "shout", { from: [byFile.output("text")], suffix: "!" }), byValue] };
  await project.build(plan, server.options);
  assert.equal(server.folder.read("access.log"), "");
  await project.build(plan, { force: () => true, remote: { ...server.options.remote, uploadPrivate: true } });
  assert.equal(server.held("ac").length, 4);
});

Deno.test("a read-only server costs one warning", async () => {
  await using server = await nginx("off");
  assert.match((await buildElsewhere(server.options)).warnings, /^nothing is uploaded to .* status 405$/);
});

Deno.test("a server that is down costs one warning, which keeps the password to itself", async () => {
  const { ran, warnings } = await buildElsewhere({ remote: { url: `http://me:secret@127.0.0.1:${freePort()}` } });
  assert.deepEqual(ran, ["shout"]);
  assert.match(warnings, /^going on without the shared cache at http:\/\/127\.0\.0\.1:\d+: the connection failed$/);
});

const UNHELPFUL = {
  "never answers": () => {},
  "answers a byte at a time": async (connection) => {
    await connection.write(new TextEncoder().encode("HTTP/1.1 200 OK\r\ncontent-length: 100000\r\n\r\n"));
    await until(() => connection.write(Uint8Array.of(32)).then(() => false, () => true));
  },
};

for (const [habit, serve] of Object.entries(UNHELPFUL)) {
  Deno.test(`a server that ${habit} is given up on`, async () => {
    using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
    const build = buildElsewhere({ remote: { url: `http://127.0.0.1:${listener.addr.port}` } });
    const connection = await listener.accept();
    await connection.read(new Uint8Array(4096));
    const serving = serve(connection);
    assert.match((await build).warnings, /^going on without .*too slow to answer$/);
    connection.close();
    await serving;
  });
}
