import { expect, test } from 'vitest';
import { agree, NOTHING_SEEN } from '@/shared/answer-cards/agreement';

/** Frames of one card, apart by spaces: its letter, `?` if it is half-way, `-` if it is unseen. */
function told(frames) {
  let agreement = NOTHING_SEEN;
  return frames
    .split(' ')
    .map((frame) => {
      const seen = [...frame.replace('-', '')].map((letter) => ({
        card: 7,
        choice: letter === '?' ? null : 'ABCD'.indexOf(letter),
      }));
      const [after, readings] = agree(agreement, seen);
      agreement = after;
      return readings.map(({ choice }) => 'ABCD'[choice]).join('') || '-';
    })
    .join(' ');
}

test.each([
  ['one frame is not enough', 'A - -', '- - -'],
  ['two are, and it is told once', 'A A A - A A', '- A - - - -'],
  ['a frame that misses it does no harm', 'B - - B', '- - - B'],
  ['a second later is too late', 'B - - - - - - - - B', '- - - - - - - - - -'],
  ['frames that differ never count', 'A B A B', '- - - -'],
  ['a change needs two frames too', 'A A B A C C A A', '- A - - - C - A'],
  ['half-way is no answer, and parts two frames', 'A ? A ? ?', '- - - - -'],
  ['an answer stands while the card is put down', 'D D ? ? - D D', '- D - - - - -'],
  ['two of one card count for nothing', 'AB AB AA AA', '- - - -'],
  ['nor does one of them, until the other has gone', 'AB A A A A A A A A A', '- - - - - - - - - A'],
])('%s', (_, frames, expected) => {
  expect(told(frames)).toBe(expected);
});

test('one card does not confirm another', () => {
  const [first] = agree(NOTHING_SEEN, [{ card: 1, choice: 0 }]);
  const [, readings] = agree(first, [
    { card: 2, choice: 0 },
    { card: 1, choice: 0 },
  ]);
  expect(readings).toEqual([{ card: 1, choice: 0 }]);
});
