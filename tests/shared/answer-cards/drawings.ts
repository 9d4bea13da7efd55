import { CELLS, MARGIN, MAX_CARDS, PATTERN, patternOf } from '@/shared/answer-cards/markers';

const SIZE = (CELLS + 2 * MARGIN) / MARGIN;

/** Each card as it is printed, but for its letters. */
export const drawings = Array.from({ length: MAX_CARDS }, (_, index) => {
  const pattern = patternOf(index + 1);
  const data = Uint8Array.from({ length: SIZE ** 2 }, (_, at) => {
    const [x, y] = [at % SIZE, Math.floor(at / SIZE)].map(
      (pixel) => Math.floor((pixel - 1) * MARGIN) - 1,
    );
    const [least, most] = [Math.min(x, y), Math.max(x, y)];
    const isWhite =
      least >= 0 && most < PATTERN ? pattern[y * PATTERN + x] : least < -1 || most > PATTERN;
    return isWhite ? 255 : 0;
  });
  return { width: SIZE, height: SIZE, data };
});
