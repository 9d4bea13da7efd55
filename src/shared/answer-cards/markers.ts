/**
 * The marker of each card, from card 1: five rows of five cells, a set bit for a white one. They
 * are of AprilTag's family 25h7 (© 2013-2016 The Regents of The University of Michigan, BSD
 * licence). Any two differ in 8 cells however they are turned, and in 6 if one is mirrored.
 * Printed cards last for years, so these must never change.
 */
const CODES = [
  0x04b770d, 0x186524b, 0x0aa55ec, 0x15e9b28, 0x07ca6b2, 0x11a1451, 0x10934cb, 0x16a8b56, 0x024c8a9,
  0x1a42abe, 0x0b156c2, 0x1f5aa82, 0x01a83cb, 0x16fb711, 0x122c077, 0x0eca17a, 0x0924bc5, 0x05bc69a,
  0x1ed10f4, 0x1741670, 0x172a783, 0x0ac5037, 0x0a27187, 0x0690e82, 0x140be1a, 0x19b5032, 0x0169897,
  0x1d53e95, 0x01545a4, 0x12d0581, 0x0e15409, 0x1aa3599, 0x139aad8, 0x0b25b12, 0x1addb34, 0x0d47716,
  0x188ceea, 0x135e99b, 0x0aa84d6, 0x04aaffc, 0x085c7b3, 0x0a01b4c, 0x0a1493b, 0x0ccfe82, 0x1981b5b,
  0x0562cdb, 0x08f66c5, 0x12ce754, 0x14999e3, 0x18822dd, 0x0cf9526, 0x186443d, 0x19c6aa5, 0x1f2a27d,
  0x15b2caf, 0x1e5a507, 0x039e4fe, 0x096224c, 0x110ee8f, 0x1233a70,
];

export const MAX_CARDS = CODES.length;

/** Cells across a marker's pattern. */
export const PATTERN = 5;
/** Cells across a marker, with its black border. */
export const CELLS = PATTERN + 2;
/** The white around a marker that is part of its drawing, in cells. */
export const MARGIN = 0.5;

/** Row by row, with 1 for white and 0 for black. */
export type Pattern = number[];

/** With A on top. B is then on the right, C below and D on the left. */
export function patternOf(card: number): Pattern {
  const code = CODES[card - 1];
  if (code === undefined) throw new RangeError(`There is no card ${card}`);
  return [...code.toString(2).padStart(PATTERN ** 2, '0')].map(Number);
}

function rearranged(pattern: Pattern, from: (x: number, y: number) => number): Pattern {
  return pattern.map((_, at) => pattern[from(at % PATTERN, Math.floor(at / PATTERN))] ?? 0);
}

export const mirrored = (pattern: Pattern): Pattern =>
  rearranged(pattern, (x, y) => y * PATTERN + PATTERN - 1 - x);

/** As it looks with A, B, C and D on top. */
export function turnsOf(pattern: Pattern): Pattern[] {
  const turned = (one: Pattern): Pattern =>
    rearranged(one, (x, y) => x * PATTERN + PATTERN - 1 - y);
  return [pattern, turned(pattern), turned(turned(pattern)), turned(turned(turned(pattern)))];
}
