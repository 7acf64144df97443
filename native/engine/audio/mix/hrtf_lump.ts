// The format of the lump that holds a head's impulse responses, which the build makes from a measured set.
//
// It holds the left ear alone, because the right is its mirror image. Responses come ring by ring from the lowest, and
// within a ring evenly spaced anticlockwise from straight ahead. Each is 16-bit numbers: its delay in samples, then
// its taps with that delay taken out, so that neighbours can be blended without cancelling.

export const HRTF_LUMP: string = "DSM_HRTF";
export const HRTF_RATE: number = 44100;
export const HRTF_TAPS: number = 128;
/** The fractional bits of a tap. */
export const HRTF_TAP_BITS: number = 12;
export const LONGEST_HRTF_DELAY: number = 48;
export const RESPONSE_SIZE: number = 2 + 2 * HRTF_TAPS;

/** In degrees. */
export const LOWEST_RING: number = -40;
export const RING_SPACING: number = 10;
export const RING_SIZES: Uint8Array = Uint8Array.of(56, 60, 72, 72, 72, 72, 72, 60, 56, 45, 36, 24, 12, 1);
/** The number of each ring's first response, and then how many there are in all. */
export const RING_STARTS: Uint16Array = Uint16Array.from(
  { length: RING_SIZES.length + 1 },
  (_, ring) => RING_SIZES.slice(0, ring).reduce((sum, size) => sum + size, 0),
);
export const HRTF_LUMP_SIZE: number = RING_STARTS[RING_SIZES.length] * RESPONSE_SIZE;
