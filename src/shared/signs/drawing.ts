import type { Hue } from '@/shared/ui/signs/tube';

/**
 * A sign's tubes, in the order that they light, in a box 100 wide. A tube may be in several
 * pieces, such as two ears, which light together. Each piece starts with `M`.
 */
export type Drawing = readonly (readonly [hue: Hue, path: string])[];

/** How much of each piece of a tube shows, as a share of the whole tube, when the sign is `lit`. */
export function litLengths(drawing: Drawing, lit: number): number[] {
  return drawing.map(([, path], index) => {
    const share = Math.max(0, lit * drawing.length - index);
    // A dash starts afresh in each piece.
    return share >= 1 ? 1 : share / (path.split('M').length - 1);
  });
}
