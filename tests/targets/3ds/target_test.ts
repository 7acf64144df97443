// The target through the command line, on a small disc and a small program of the user's.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { delimiter } from "node:path";
import { readBanner } from "../../../targets/3ds/formats/banner.ts";
import { readCia } from "../../../targets/3ds/formats/cia.ts";
import { readSmdh } from "../../../targets/3ds/formats/smdh.ts";
import { fileSource, sourceOf } from "../../../targets/3ds/formats/source.ts";
import { inspect3ds } from "../../../targets/3ds/inspect.ts";
import { assertRefused, doomsmith, Folder, succeeded } from "../../support/cli.ts";
import { masterDisc, writeRip } from "../../support/disc.ts";
import { linkProgram, madeUpCia } from "../../support/n3ds.ts";
import { needsShared } from "../../support/shared.ts";
import { golden, goldenPath } from "./golden.ts";

const DONOR = ["--cia-donor", "donor.cia"];

class Project extends Folder {
  /** Keeps any makerom of this machine's out of sight, behind one that is too old to serve. */
  readonly env = { PATH: `${this.path("bin")}${delimiter}${Deno.env.get("PATH")}` };

  static async create(assembly = "") {
    const project = new Project();
    await writeRip(project.path("rip"), masterDisc("doom"));
    await linkProgram(project.root, assembly);
    Deno.chmodSync(project.write("bin/makerom", "#!/bin/sh\n"), 0o755);
    project.write("donor.cia", madeUpCia());
    project.declare();
    return project;
  }

  declare(settings = "", fields = "") {
    this.write(
      "editions/mine.ts",
      `import { audioFile, cdTrack, command, extend, image, n3ds } from "doomsmith";
      import doom from "doomsmith/editions/doom.ts";
      export default extend(doom, {
        id: "mine", program: { kind: "elf", file: "../program.elf" },
        targets: [n3ds({ uniqueId: 0xd0100, ${settings} })], ${fields}
      });`,
    );
  }

  try(...flags: string[]) {
    return doomsmith(["build", "mine", "--disc-dir", "rip", "--json", ...flags], { cwd: this.root, env: this.env });
  }

  async build(...flags: string[]) {
    const ending = await this.try(...flags);
    const report: { steps: { name: string; status: string }[]; outputs: string[] } = JSON.parse(succeeded(ending));
    const ran = report.steps.filter(({ status }) => status === "ran").map(({ name }) => name.split(":").at(-1));
    return { ran: ran.sort(), outputs: report.outputs.map((path) => path.split(".").at(-1)), stderr: ending.stderr };
  }

  output(ending: string) {
    return this.path(`dist/mine/mine.${ending}`);
  }
}

Deno.test("with no donor there is no .cia; one donor is enough, even once it is deleted", async () => {
  using project = await Project.create();
  const without = await project.build();
  assert.deepEqual(without.outputs, ["3dsx", "smdh"]);
  assert.match(without.stderr, /No \.cia was made.*\n.*--cia-donor/);

  assert.match((await project.build(...DONOR)).stderr, /title ID 000400000D010000/);
  const first = Deno.readFileSync(project.output("cia"));
  for (const name of ["donor.cia", "dist"]) Deno.removeSync(project.path(name), { recursive: true });
  assert.deepEqual((await project.build()).ran, ["donor"]);
  assert.deepEqual(Deno.readFileSync(project.output("cia")), first);
  assert.deepEqual((await project.build("--skip-cia")).outputs, ["3dsx", "smdh"]);
  assertRefused(await project.try("--cia-donor", "mistyped.cia"), /mistyped\.cia/);
});

Deno.test("a new title or jingle leaves the program and the game data alone; --force-romfs redoes the data", async () => {
  using project = await Project.create();
  await project.build(...DONOR);
  assert.deepEqual((await project.build()).ran, []);
  project.declare("", 'title: "Two words", jingle: cdTrack(2, { seconds: 1 })');
  assert.deepEqual((await project.build()).ran, ["3dsx", "banner", "cia", "jingle", "smdh", "verify"]);
  assert.partialDeepStrictEqual(inspect3ds(project.output("cia")), {
    title: "Two words",
    banner: { sound: { seconds: 1, channels: 2 } },
  });
  assert.deepEqual((await project.build("--force-romfs")).ran, ["disc.zip", "romfs"]);
});

Deno.test("settings and the RSF reach the .cia, and two folders give the same bytes", async () => {
  const packages = [];
  for (const _ of [1, 2]) {
    using project = await Project.create('.section .rodata\n.asciz "ir:rst", "fs:USER"');
    project.write("extra/cafe\u0301/notes.txt", "hello");
    project.write("extra/.DS_Store", "junk");
    project.write(
      "app.rsf",
      `BasicInfo: { Title: $(NAME), CompanyCode: "7X" }\nRomFs: { RootPath: extra }
AccessControlInfo: { SystemMode: 80MB, MaxCpu: 30, ServiceAccessControl: [fs:USER] }`,
    );
    project.declare(
      `rsf: "../app.rsf", rsfVariables: { NAME: "Prozéßé" }, productCode: "CTR-H-MINE", version: "1.2.3",
      compressCode: false, permissions: { maxCpu: 80 }`,
    );
    assert.match((await project.build(...DONOR)).stderr, /does not allow: the service ir:rst\./);
    const files = [{ path: "caf\u00e9/notes.txt", size: 5 }, { path: "psydoom/disc.zip" }];
    const report = inspect3ds(project.output("cia"));
    assert.partialDeepStrictEqual(report, {
      productCode: "CTR-H-MINE",
      companyCode: "7X",
      version: "1.2.3",
      program: { name: "Prozéß", compressed: false },
      permissions: { systemMode: "80MB", maxCpu: 80, serviceAccessControl: ["fs:USER"] },
      romfs: files,
    });
    assert.deepEqual([report.damage, (report.romfs as []).length], [[], 2]);
    assert.deepEqual(inspect3ds(project.output("3dsx")).romfs, report.romfs);
    packages.push(["3dsx", "cia"].map((ending) => Deno.readFileSync(project.output(ending))));
  }
  assert.deepEqual(packages[0], packages[1]);
});

Deno.test("--no-data packs no disc, around a program that the edition's own command builds", async () => {
  using project = await Project.create();
  const recipe = {
    run: ["cp", "program.elf", "built.elf"],
    folder: "..",
    inputs: ["../program.elf"],
    output: "../built.elf",
  };
  project.declare("", `program: command(${JSON.stringify(recipe)})`);
  const { ran } = await project.build("--no-data", ...DONOR);
  assert.ok(ran.includes("program") && !ran.includes("disc.zip"));
  for (const ending of ["3dsx", "cia"]) {
    const { romfs, damage } = inspect3ds(project.output(ending));
    assert.deepEqual([romfs, damage], [[], []]);
  }
});

Deno.test("from the golden inputs, a build gives the golden icon and banner model", needsShared, async () => {
  using project = await Project.create();
  const [icon, banner, sound] = ["icon.png", "banner.png", "banner.wav"].map((name) =>
    JSON.stringify(goldenPath(name))
  );
  project.declare(
    "",
    `title: "Golden Sample", description: "Format test café 日本語", publisher: "Sample author",
    icon: image(${icon}), banner: image(${banner}), jingle: audioFile(${sound})`,
  );
  const { stderr } = await project.build(
    "--program",
    goldenPath("sample.elf"),
    "--cia-donor",
    goldenPath("sample.cia"),
  );
  assert.doesNotMatch(stderr, /warning/);
  assert.deepEqual(Deno.readFileSync(project.output("smdh")), golden("sample.smdh"));
  const [built, expected] = [fileSource(project.output("cia")), sourceOf(golden("sample.cia"))].map(readCia);
  const [ours, theirs] = [built, expected].map(({ certificates, ncch: { logo, exefs } }) => [
    certificates,
    logo,
    exefs.get(".code"),
    readBanner(exefs.get("banner")!.contents).model,
    readSmdh(exefs.get("icon")!.contents),
  ]);
  assert.deepEqual(ours, theirs);
});

Deno.test("a bad program, donor or RomFS is refused, and the last packages stay", async () => {
  using project = await Project.create();
  await project.build(...DONOR);
  const good = Deno.readFileSync(project.output("cia"));

  assertRefused(await project.try("--program", "program.s"), /program\.s: it is not an ELF/);
  const donor = Buffer.from(madeUpCia());
  project.write("bad.cia", donor.with(donor.indexOf("LLLL"), 0));
  assertRefused(await project.try("--cia-donor", "bad.cia"), /bad\.cia: it fails the check of its logo/);
  project.declare('romfs: "../missing"');
  assertRefused(await project.try(), /missing: there is no such folder/);
  assert.deepEqual(Deno.readFileSync(project.output("cia")), good);
});
