// The console's libraries, as far as the host uses them. Each constant is a Lua table of the same name.
// Flags go in as 1 and 0. An id of -1 means failure, and `lua` holds any results after the first.
import { type Bytes, external } from "../../engine/core/intrinsics.ts";
import type { Handle } from "./lua.ts";

export const FAILED: number = -1;

interface Base {
  /** The heap's size and the collector's threshold, in KiB. */
  gcinfo(): number;
  collectgarbage(thresholdKiB: number): void;
}

interface Resources {
  OpenResource(folder: string): number;
}

interface Files {
  OpenFile(path: string): number;
  GetFileSize(file: number): number;
  ReadBytes(file: number, offset: number, count: number): Handle | null;
  CloseFile(file: number): void;
}

interface Buffers {
  CreateUserData(size: number): Handle;
  DestroyUserData(buffer: Handle): void;
  ToStringRange(buffer: Handle, start: number, end: number): Bytes;
  GetU32LSB(buffer: Handle, at: number): number;
  SetU32LSB(buffer: Handle, at: number, value: number): void;
}

interface Fonts {
  Load(resource: number, name: string): number;
  Free(font: number): void;
  GetBuiltinFontID(): number;
}

interface Texts {
  /** An alignment is 0 for left or top, and 1 for centred. */
  Render(text: string, font: number, width: number, height: number, across: number, down: number): number;
  GetOverlayId(text: number): number;
  Remove(text: number): void;
}

interface Graphics {
  SelectOSDMode(name: string): void;
  BeginScene(): void;
  EndScene(): void;
  SetParameters(overlay: number, x: number, y: number, z: number, visible: number): void;
}

interface Stills {
  Clear(): void;
}

interface Sounds {
  Load(resource: number, name: string): number;
  Play(sound: number, delayMs: number): void;
  Unload(sound: number): void;
}

interface Movies {
  Load(path: string): number;
  SetLoop(loops: number): void;
  Play(): void;
  Stop(pauses: number): void;
  Resume(): void;
  GetState(): number;
}

interface Remotes {
  SetMode(mode: number): void;
  SetQueueSize(size: number): void;
  /** The key, the remote and the time. */
  GetKey(): number;
}

interface Clock {
  GetRealTime(): number;
  Sleep(ms: number): void;
}

interface Log {
  PrintLine(line: string): void;
}

interface Eeprom {
  EnumerateGameSavesByName(app: string): number;
  /** The data, and whether it is damaged. */
  LoadSaveByID(id: number): Handle | null;
  UnloadData(buffer: Handle): void;
  /** True if it failed. */
  SaveGameToNewSlot(appId: number, size: number, app: string, name: string, buffer: Handle): boolean;
  SaveGameToExistingSlot(id: number, buffer: Handle): void;
}

interface System {
  OpenTray(): void;
}

export const base: Base = external<Base>();
export const rm: Resources = external<Resources>();
export const zfile: Files = external<Files>();
export const pointer: Buffers = external<Buffers>();
export const font: Fonts = external<Fonts>();
export const text: Texts = external<Texts>();
export const gl: Graphics = external<Graphics>();
export const iframe: Stills = external<Stills>();
export const audio: Sounds = external<Sounds>();
export const movie: Movies = external<Movies>();
export const input: Remotes = external<Remotes>();
export const time: Clock = external<Clock>();
export const log: Log = external<Log>();
export const eeprom: Eeprom = external<Eeprom>();
export const engine: System = external<System>();
