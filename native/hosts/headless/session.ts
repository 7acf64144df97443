// One run of the engine with no screen, speaker or clock. in_deno.ts and host.c are two ways to play it.

export interface Session {
  /** Paths: the pack or an IWAD, and then any add-ons. */
  readonly files: readonly string[];
  /** What `host.load` finds, such as launch.ini and a demo. */
  readonly stored?: Readonly<Record<string, Uint8Array | string>>;
  /** The session ends after this many frames, if the engine has not finished by then. */
  readonly frames?: number;
  /** Frames a second. At 35, which is usual, a frame is a tic. */
  readonly frameRate?: number;
  readonly width?: number;
  readonly height?: number;
  /** Draws every frame. Otherwise only shots are drawn. */
  readonly draw?: boolean;
  /** Takes a shot after the last frame. */
  readonly shot?: boolean;
  /** Takes a shot after every so many frames. */
  readonly shotEvery?: number;
  /** Mixes each frame's share of sound at this rate. */
  readonly sampleRate?: number;
  /** Saves a snapshot after this many frames. */
  readonly saveAt?: number;
  /** Loads a snapshot after so many frames, which may be none. */
  readonly load?: { readonly at: number; readonly snapshot: Uint8Array };
}

export interface Shot {
  /** As the engine drew them, in the build's pixel format. */
  readonly pixels: Uint8Array;
  /** 256 colours as 0xRRGGBB. */
  readonly palette: Int32Array;
}

export interface Outcome {
  /** Every line that the engine logged. */
  readonly log: string[];
  /** The engine's message, if it failed or trapped. */
  readonly failure?: string;
  readonly shots: Shot[];
  /** Interleaved stereo. */
  readonly sound: Int16Array;
  readonly snapshot?: Uint8Array;
  /** All that is stored at the end. */
  readonly stored: Record<string, Uint8Array>;
}

export const SNAPSHOT_REFUSED: string = "The snapshot was refused.";

export const USUAL: Required<Pick<Session, "frames" | "frameRate" | "width" | "height">> = {
  frames: 0x7fffffff,
  frameRate: 35,
  width: 320,
  height: 200,
};

export function storedBytes({ stored = {} }: Session): [name: string, bytes: Uint8Array][] {
  return Object.entries(stored).map((
    [name, contents],
  ) => [name, typeof contents === "string" ? new TextEncoder().encode(contents) : contents]);
}

export const STORED_DEMO: string = "launch.lmp";

export interface Playback {
  /** A lump's name, or the contents of a demo file. */
  readonly demo: string | Uint8Array;
  /** Logs a trace line for every so many tics. */
  readonly every?: number;
  readonly tics?: number;
  /** Saves and loads the game every so many tics. */
  readonly reloadEvery?: number;
  /** By their names in settings.ini. */
  readonly options?: Readonly<Record<string, number | undefined>>;
}

/** The stored files that make any host play a demo, and then finish. */
export function playback(
  { demo, every = 1, tics, reloadEvery, options = {} }: Playback,
): NonNullable<Session["stored"]> {
  const isLump = typeof demo === "string";
  const launch = { demo: isLump ? demo : STORED_DEMO, trace_every: every, tics, reload_every: reloadEvery };
  const lines = Object.entries({ launch, options }).flatMap(([section, values]) => [
    `[${section}]\n`,
    ...Object.entries(values).flatMap(([name, value]) => value === undefined ? [] : `${name} = ${value}\n`),
  ]);
  return { "launch.ini": lines.join(""), ...isLump ? {} : { [STORED_DEMO]: demo } };
}

export function traceLines(log: readonly string[]): string[] {
  return log.flatMap((line) => line.startsWith("trace ") ? line.slice("trace ".length) : []);
}
