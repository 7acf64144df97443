// Compares what a program needs with what its title is allowed. An installed title that lacks something fails only
// on the console, and often in silence, while the same program works as a 3DSX.
import { BuildError } from "../../pipeline/errors.ts";
import { moduleId, parseMapping, type Permissions } from "./formats/permissions.ts";
import { HOST_NEEDS, type HostSettings } from "./host_settings.ts";

/** The services that programs commonly open, and the system module that must be running for each. */
// deno-fmt-ignore
export const SERVICE_MODULES: Record<string, string | undefined> = {
  "APT:U": undefined, "fs:USER": undefined, "ldr:ro": undefined, "pxi:dev": undefined,
  "ac:u": "ac", "boss:U": "boss", "cam:u": "camera", "cecd:u": "cecd", "cfg:u": "cfg", "csnd:SND": "csnd",
  "dsp::DSP": "dsp", "frd:u": "friends", "gsp::Gpu": "gsp", "hid:USER": "hid", "http:C": "http", "ir:USER": "ir",
  "ir:rst": "ir", "ir:u": "ir", "mic:u": "mic", "ndm:u": "ndm", "news:u": "news", "nwm::UDS": "nwm", "ptm:sysm": "ptm",
  "ptm:u": "ptm", "soc:U": "socket", "ssl:C": "ssl", "y2r:u": "camera",
};

/** The first pages of the two windows through which a program talks to the DSP. */
const DSP_WINDOWS: number[] = [0x1ff50, 0x1ff70];
const DSP_WINDOW_PAGES: number = 8;
const MIB: number = 1024 * 1024;

/** What `permissions` lacks for a program that opens `services`. */
export function lacking(services: readonly string[], permissions: Permissions): string[] {
  const modules = new Set(services.flatMap((service) => SERVICE_MODULES[service] ?? []));
  const started = permissions.dependency.map(moduleId);
  const mapped = [...permissions.ioRegisterMapping, ...permissions.memoryMapping].map((range) => parseMapping(range)!);
  const dspMapped = DSP_WINDOWS.every((page) =>
    mapped.some(({ firstPage, endPage, readOnly }) =>
      !readOnly && firstPage <= page && page + DSP_WINDOW_PAGES <= endPage
    )
  );
  return [
    ...services.filter((name) => !permissions.serviceAccessControl.includes(name)).map((name) => `the service ${name}`),
    ...[...modules].filter((name) => !started.includes(moduleId(name))).map((name) => `the dependency ${name}`),
    ...services.includes("dsp::DSP") && !dspMapped ? ["the mapping 1FF00000-1FF7FFFF"] : [],
  ];
}

export function checkEngineNeeds(permissions: Permissions, file: string): void {
  const calls = HOST_NEEDS.systemCalls.filter((call) => !permissions.systemCallAccess.includes(call));
  const missing = [
    ...lacking(HOST_NEEDS.services, permissions),
    ...calls.map((call) => `the system call 0x${call.toString(16).toUpperCase()}`),
    ...permissions.fileSystemAccess.includes("DirectSdmc") ? [] : ["the file system access DirectSdmc"],
  ];
  if (missing.length === 0) return;
  throw new BuildError({
    file,
    cause: `its permissions lack what the engine needs: ${missing.join(", ")}`,
    fix: "Add them. A list that is left out altogether has all that is needed.",
  });
}

/** Throws if no console has room for the engine's memory. Returns a note if only a New 3DS has. */
export function checkMemory(host: HostSettings, permissions: Permissions, file: string): string[] {
  // The program itself takes about another one.
  const wanted = host.heapMiB + host.linearHeapMiB + Math.ceil(permissions.stackSize / MIB) + 1;
  const onOld = parseInt(permissions.systemMode);
  const onNew = permissions.systemModeExt === "Legacy" ? onOld : parseInt(permissions.systemModeExt);
  if (wanted > onNew) {
    throw new BuildError({
      file,
      cause: `its heaps, stack and program take ${wanted} MiB, and its system mode gives ${onNew}`,
      fix: "Lower heapMiB or linearHeapMiB. Without heapMiB, the engine takes all that is free.",
    });
  }
  return wanted > onOld
    ? [`${host.id} takes ${wanted} MiB, so it runs only on a New 3DS: an old one has ${onOld}.`]
    : [];
}
