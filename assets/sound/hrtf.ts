// Bakes the engine's HRTF lump from the KEMAR measurements of Bill Gardner and Keith Martin (MIT Media Lab, 1994).
import {
  HRTF_LUMP_SIZE,
  HRTF_RATE,
  HRTF_TAP_BITS,
  HRTF_TAPS,
  LONGEST_HRTF_DELAY,
  LOWEST_RING,
  RESPONSE_SIZE,
  RING_SIZES,
  RING_SPACING,
  RING_STARTS,
} from "../../native/engine/audio/mix/hrtf_lump.ts";
import { BuildError } from "../../pipeline/errors.ts";
import { run } from "../../pipeline/process.ts";
import type { Job } from "../../pipeline/step.ts";

/** A response starts this many samples before it first reaches this share of its peak. */
const LEAD_IN = 4;
const ONSET = 0.15;
const FADE_OUT = 16;
const EQUALISER_ORDER = 48;
/** Keeps the equaliser from raising by more than 20 dB what the loudspeaker hardly gave out. */
const NOISE_FLOOR = 0.01;

type Variables = Record<string, { Values: number[] } | undefined>;

/** The left ear's responses, in the lump's order. */
function leftResponses(sofa: string, variables: Variables): number[][] {
  const samples = variables["Data.IR"]?.Values ?? [];
  const positions = variables.SourcePosition?.Values ?? [];
  const count = RING_STARTS[RING_SIZES.length];
  const length = samples.length / count / 2;
  const responses = new Map<number, number[]>();
  for (let i = 0; i < positions.length / 3; i++) {
    const ring = (positions[3 * i + 1] - LOWEST_RING) / RING_SPACING;
    const number = RING_STARTS[ring] + Math.round(positions[3 * i] / 360 * RING_SIZES[ring]);
    responses.set(number, samples.slice(2 * i * length, (2 * i + 1) * length));
  }
  const ordered = Array.from({ length: count }, (_, number) => responses.get(number) ?? []);
  if (variables["Data.SamplingRate"]?.Values[0] !== HRTF_RATE || ordered.some(({ length }) => length < 2 * HRTF_TAPS)) {
    throw new BuildError({
      file: sofa,
      cause: `it does not hold the ${count} directions of MIT's KEMAR set at ${HRTF_RATE} Hz`,
      fix: "Install it again (on Debian and Ubuntu: apt install --reinstall libmysofa1).",
    });
  }
  return ordered;
}

/**
 * The filter that flattens what all directions have in common: the loudspeaker, and an ear canal that the listener
 * already has. Linear prediction (Levinson's recursion) gives it with the least delay.
 */
function equaliser(responses: number[][]): number[] {
  const correlations = Array.from({ length: EQUALISER_ORDER + 1 }, (_, lag) => {
    let sum = 0;
    for (const response of responses) {
      for (let i = lag; i < response.length; i++) sum += response[i] * response[i - lag];
    }
    return sum / responses.length;
  });
  let filter = [1];
  let error = correlations[0] * (1 + NOISE_FLOOR);
  for (let order = 1; order <= EQUALISER_ORDER; order++) {
    const reflection = -filter.reduce((sum, tap, i) => sum + tap * correlations[order - i], 0) / error;
    filter = [...filter, 0].map((tap, i, taps) => tap + reflection * taps[order - i]);
    error *= 1 - reflection ** 2;
  }
  return filter.map((tap) => tap / Math.sqrt(error));
}

function start(response: number[]): number {
  const peak = Math.max(...response.map(Math.abs));
  return response.findIndex((sample) => Math.abs(sample) >= ONSET * peak) - LEAD_IN;
}

export async function bakeHrtf(sofa: string, mysofa2json: string, signal?: AbortSignal): Promise<Uint8Array> {
  const { Variables } = JSON.parse(new TextDecoder().decode(await run(mysofa2json, [sofa], { signal })));
  const responses = leftResponses(sofa, Variables);
  const filter = equaliser(responses);
  const starts = responses.map(start);
  const earliest = Math.min(...starts);

  const lump = new DataView(new ArrayBuffer(HRTF_LUMP_SIZE));
  responses.forEach((response, number) => {
    lump.setInt16(number * RESPONSE_SIZE, Math.min(starts[number] - earliest, LONGEST_HRTF_DELAY), true);
    for (let i = 0; i < HRTF_TAPS; i++) {
      const sample = filter.reduce((sum, tap, back) => sum + tap * (response[starts[number] + i - back] ?? 0), 0);
      const fade = Math.min((HRTF_TAPS - i) / FADE_OUT, 1);
      lump.setInt16(number * RESPONSE_SIZE + 2 + 2 * i, Math.round(sample * fade * 2 ** HRTF_TAP_BITS), true);
    }
  });
  return new Uint8Array(lump.buffer);
}

export async function writeHrtf({ sofa, mysofa2json }: { sofa: string; mysofa2json: string }, job: Job): Promise<void> {
  await Deno.writeFile(job.output("hrtf.lmp"), await bakeHrtf(sofa, mysofa2json, job.signal));
}
