// Measurements on samples.

export const decibels = (power: number) => 10 * Math.log10(power);

export function energy(samples: ArrayLike<number>, start = 0, end = samples.length) {
  let sum = 0;
  for (let i = start; i < end; i++) sum += samples[i] ** 2;
  return sum;
}

export const peak = (samples: Int16Array) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

export function sides(stereo: Int16Array) {
  return { left: stereo.filter((_, i) => i % 2 === 0), right: stereo.filter((_, i) => i % 2 === 1) };
}

/** The power in each bin of a windowed stretch, whose size is a power of two. */
export function spectrum(samples: ArrayLike<number>, start: number, size: number) {
  const real = new Float64Array(size);
  const imaginary = new Float64Array(size);
  for (let i = 0, reversed = 0; i < size; i++) {
    real[reversed] = samples[start + i] * Math.sin(Math.PI * (i + 0.5) / size) ** 2;
    let bit = size >> 1;
    for (; reversed & bit; bit >>= 1) reversed ^= bit;
    reversed |= bit;
  }
  for (let half = 1; half < size; half *= 2) {
    for (let k = 0; k < half; k++) {
      const cos = Math.cos(Math.PI * k / half);
      const sin = -Math.sin(Math.PI * k / half);
      for (let a = k, b = k + half; a < size; a += 2 * half, b += 2 * half) {
        const re = real[b] * cos - imaginary[b] * sin;
        const im = real[b] * sin + imaginary[b] * cos;
        real[b] = real[a] - re;
        imaginary[b] = imaginary[a] - im;
        real[a] += re;
        imaginary[a] += im;
      }
    }
  }
  return real.subarray(0, size / 2).map((re, bin) => re ** 2 + imaginary[bin] ** 2);
}

export function bandPower(power: Float64Array, rate: number, low: number, high: number) {
  const bin = (hertz: number) => Math.round(hertz / rate * 2 * power.length);
  return power.subarray(bin(low), bin(high)).reduce((sum, value) => sum + value, 0);
}

/** The strongest frequency, to within a bin. */
export function pitch(samples: ArrayLike<number>, start: number, rate: number, size = 8192) {
  const power = spectrum(samples, start, size);
  return power.indexOf(Math.max(...power)) * rate / size;
}

/** 1 for the same waveform. `b` is taken to come `lag` samples later. */
export function correlation(a: ArrayLike<number>, b: ArrayLike<number>, lag = 0) {
  let sum = 0;
  for (let i = Math.max(-lag, 0); i < Math.min(a.length, b.length - lag); i++) sum += a[i] * b[i + lag];
  return sum / Math.sqrt(energy(a) * energy(b));
}
