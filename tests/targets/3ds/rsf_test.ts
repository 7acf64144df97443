import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { BuildError } from "../../../pipeline/errors.ts";
import { loadRsf } from "../../../targets/3ds/rsf.ts";
import { Folder } from "../../support/cli.ts";

function load(text: string | Uint8Array, warnings: string[] = []) {
  using folder = new Folder();
  const path = folder.write("app.rsf", text);
  const variables = { APP_TITLE: 'Doom: "one" # two', ID: "0xD0100", APP_ROMFS: "" };
  return loadRsf({ path, uniqueId: 0xd0100, variables }, { warn: (message) => warnings.push(message) });
}

const USUAL = `BasicInfo:
  Title       : $(APP_TITLE)
  ProductCode : "CTR-H-TEST"
  Logo        : Homebrew # or Nintendo

RomFs:
  RootPath: $(APP_ROMFS)
TitleInfo:
  Category: Application
  UniqueId: $(ID)
CardInfo:
  MediaSize: 128MB
Option:
  UseOnSD: true
  EnableCompress: FALSE
AccessControlInfo:
  CoreVersion: 2
  ReleaseKernelMajor: "02"
  ReleaseKernelMinor: "08"
  UseExtSaveData: true
  SystemMode: dev1
  CpuSpeed: 268mhz
  Priority: 16
  MaxCpu: 0x9E
  FileSystemAccess:
   - DirectSdmc
   #- Debug
  IoAccessControl:
  IORegisterMapping:
   - 1ff00000-1ff7ffff   # DSP
  MemoryMapping:
   - 1f000000-1f5fffff:r
  SystemCallAccess:
    ControlMemory: 1
    Unknown: 0x7C
    Unknown: 0x7D
  ServiceAccessControl:
   - dsp::DSP
   - $hioFIO
SystemControlInfo:
  SaveDataSize: 128KB
  StackSize: 0x40000
  Dependency:
    ir: 0x0004013000003302L
    mvd: 0x0004013020004102L
`;

Deno.test("an RSF as people write them is read whole", () => {
  assert.deepEqual(load(USUAL), {
    title: 'Doom: "one" # two',
    productCode: "CTR-H-TEST",
    romfs: undefined,
    compressCode: false,
    permissions: {
      useOnSD: true,
      releaseKernelMajor: 2,
      releaseKernelMinor: 8,
      extSaveDataId: 0xd0100,
      systemMode: "96MB",
      cpuSpeed: "268MHz",
      priority: 0x30,
      maxCpu: 0x9e,
      fileSystemAccess: ["DirectSdmc"],
      ioAccessControl: [],
      ioRegisterMapping: ["1ff00000-1ff7ffff"],
      memoryMapping: ["1f000000-1f5fffff:r"],
      systemCallAccess: [1, 0x7c, 0x7d],
      serviceAccessControl: ["dsp::DSP", "$hioFIO"],
      saveDataSize: 0x20000,
      stackSize: 0x40000,
      dependency: ["ir", "0x0004013020004102"],
    },
  });
});

Deno.test("line ends, a byte order mark, tabs between words and the case of keys change nothing", () => {
  const expected = load(USUAL);
  const variants = [
    `\ufeff${USUAL.replaceAll("\n", "\r\n")}`,
    USUAL.replaceAll("\n", "\r"),
    USUAL.replaceAll("\n", " \t\n").replaceAll(": ", ":\t"),
    USUAL.replaceAll(/^ *\w+ *:/gm, (key) => key.toLowerCase()),
    Buffer.from(`# café\n${USUAL}`, "latin1"),
  ];
  for (const variant of variants) assert.deepEqual(load(variant), expected);
});

Deno.test("Priority 48 gives the kernel's 0x30, with a warning", () => {
  const warnings: string[] = [];
  assert.equal(load("AccessControlInfo:\n  Priority: 48", warnings).permissions.priority, 0x30);
  assert.match(warnings.join(), /makerom would need 16/);
});

Deno.test("a value that cannot be honoured is refused, with its line", () => {
  const cases: [string, string, RegExp][] = [
    ["TitleInfo", "UniqueId: 0xOTNMC", /"0xOTNMC" is not a number/],
    ["TitleInfo", "UniqueId: $(UNIQUE_ID)", /\$\(UNIQUE_ID\) has no value/],
    ["TitleInfo", "UniqueId: 0xD0101", /the edition's uniqueId, 0xD0100/],
    ["TitleInfo", "Category: Demo", /Write Application/],
    ["BasicInfo", "Logo: None", /"None" cannot be used/],
    ["Option", "EnableCrypt: true", /Write false/],
    ["Option", "UseOnSD: yes", /one of true, false/],
    ["Option", "PageSize: 4096", /PageSize: there is no such key in Option/],
    ["Option", "StackSize: 4096", /Move it to SystemControlInfo/],
    ["Rom", "HostRoot: romfs", /The sections are BasicInfo, /],
    ["RomFs", 'Reject: ["*.bak"]', /cannot be honoured/],
    ["SystemControlInfo", "SaveDataSize: 1KB", /multiple of 65536/],
    ["SystemControlInfo", "Dependency: {game: 0x0004000000055D00}", /system module/],
    ["AccessControlInfo", "SystemModeExt: 128MB", /one of Legacy, 124MB, 178MB/],
    ["AccessControlInfo", "Priority: 64", /past the kernel's range/],
    ["AccessControlInfo", "Priority: 016", /no leading zero/],
    ["AccessControlInfo", "Priority: [16]", /it is a list/],
    ["AccessControlInfo", "CoreVersion: 1", /Write 2/],
    ["AccessControlInfo", "ReleaseKernelMinor: 99", /<=58/],
    ["AccessControlInfo", "HandleTableSize: 1024", /<=1023/],
    ["AccessControlInfo", "FileSystemAccess: [Everything]", /DirectSdmc/],
    ["AccessControlInfo", "MemoryMapping: [1f000000-1f5ff000]", /whole pages/],
    ["AccessControlInfo", "ServiceAccessControl: [gsp::Gpu2]", /one to eight/],
    ["AccessControlInfo", `ServiceAccessControl: [${[...Array(35).keys()]}]`, /<=34/],
    ["AccessControlInfo", "AccessibleSaveDataIds: [0x101]", /cannot be honoured/],
  ];
  for (const [section, line, message] of cases) {
    assert.throws(() => load(`# A comment\n${section}:\n  ${line}\n`), (error: BuildError) => {
      assert.match(error.message, message);
      assert.match(error.problem.file, /app\.rsf:3$/);
      return true;
    });
  }
});

Deno.test("a file that is no RSF is refused in words", () => {
  const cases: [string | Uint8Array, RegExp][] = [
    ["", /no sections/],
    [Buffer.from(`\ufeff${USUAL}`, "utf16le"), /UTF-16/],
    ["BasicInfo:\n\tTitle: Doom", /rsf:2: Tabs/],
    ["BasicInfo: Doom", /not a section/],
    ["BasicInfo:\n  Title: a\n  title: b", /rsf:3: title: it is set twice/],
    [`BasicInfo:\n  Title: ${"[".repeat(20000)}`, /rsf:2/],
    ["#".repeat(300_000), /the limit is 262144/],
  ];
  for (const [text, message] of cases) assert.throws(() => load(text), { name: BuildError.name, message });
});
