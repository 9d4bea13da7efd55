const TONES = 16;

/**
 * Whether RGBA pixels show an empty frame or a grey silhouette: next to no colour, and either one
 * tone or two pale ones. A black and white photograph or drawing has more tones, or dark ones.
 */
export function isBlank(pixels: Uint8ClampedArray): boolean {
  const count = pixels.length / 4;
  const tones = new Array<number>(TONES).fill(0);
  let [coloured, dark] = [0, 0];
  for (let at = 0; at < pixels.length; at += 4) {
    const rgb = pixels.subarray(at, at + 3);
    const [least, most] = [Math.min(...rgb), Math.max(...rgb)];
    const tone = Math.floor(((least + most) / 512) * TONES);
    tones[tone] = (tones[tone] ?? 0) + 1;
    if (most - least > 28) coloured++;
    if (most < 64) dark++;
  }
  const [first = 0, second = 0] = tones.sort((a, b) => b - a);
  if (coloured > 0.01 * count) return false;
  return first > 0.98 * count || (first + second > 0.85 * count && dark === 0);
}
