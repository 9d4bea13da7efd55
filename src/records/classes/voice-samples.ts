/**
 * A recording is bare samples: one channel, a byte each, on the μ-law curve. Chrome and Firefox
 * record Opus, which older iPhones cannot play, while samples play everywhere and any bytes are
 * harmless. Two of the longest fit in one sealed profile beside a photo.
 */

export const VOICE_RATE = 12_000;
export const VOICE_SECONDS = 4;
export const MAX_VOICE_BYTES = VOICE_RATE * VOICE_SECONDS;

const MU = 255;
/** A peak below this is a microphone's own hiss. */
const SILENCE = 0.01;
/** The share of the peak at which speech is taken to start and end. */
const SPEECH = 0.06;
/** Kept on each side of it, for soft sounds such as an H. */
const MARGIN = VOICE_RATE / 4;

/** At full volume, without the silence at either end. Null if there is nothing else. */
export function encodeVoice(samples: Float32Array): ArrayBuffer | null {
  const levels = samples.map(Math.abs);
  const peak = levels.reduce((most, level) => Math.max(most, level), 0);
  if (peak < SILENCE) return null;
  const isSpeech = (level: number): boolean => level > peak * SPEECH;
  const start = Math.max(0, levels.findIndex(isSpeech) - MARGIN);
  const end = samples.length - levels.reverse().findIndex(isSpeech) + MARGIN;
  return Int8Array.from(
    samples.subarray(start, Math.min(end, start + MAX_VOICE_BYTES)),
    (sample) => {
      const level = Math.log1p((MU * Math.abs(sample)) / peak) / Math.log1p(MU);
      return Math.sign(sample) * Math.round(127 * level);
    },
  ).buffer;
}

export function decodeVoice(bytes: ArrayBuffer): Float32Array {
  return Float32Array.from(
    new Int8Array(bytes),
    (byte) => (Math.sign(byte) * ((1 + MU) ** (Math.abs(byte) / 127) - 1)) / MU,
  );
}
