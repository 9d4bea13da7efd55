import { tidy } from '@/engine/letters';
import { resultFormat, type Result } from '@/records/homework/formats';
import type { Assignment } from '@/records/homework/homework-record';
import type { SentAttempt } from '@/records/pupils/credit';
import { packMarks, unpackMarks, type Marks } from '@/records/results/marks';
import type { BoxKeys } from '@/shared/boxes/box-keys';
import { openMessage, sealMessage, type UnreadReason } from '@/shared/boxes/sealing';

const MOST_WRONG = 6;
const LONGEST_WRONG = 80;
/** What a link of 8,000 characters holds, with room for the site's address. */
const LONGEST_SEALED = 7400;

function packAtMost(most: number, marks: Marks): string {
  const cut = (wrong: string[]): string[] =>
    wrong.slice(0, most).map((text) => [...text].slice(0, LONGEST_WRONG).join(''));
  return packMarks(marks.map((mark) => mark && { ...mark, wrong: cut(mark.wrong) }));
}

/** It always fits in a link: if it must, it keeps fewer of each word's wrong answers. */
export function sealResult(
  about: Omit<Result, 'marks'>,
  marksByWay: Marks[],
  publicKey: string,
): string {
  for (let most = MOST_WRONG; ; most = Math.floor(most / 2)) {
    const marks = marksByWay.map((one) => packAtMost(most, one));
    const sealed = sealMessage(resultFormat, { ...about, marks }, publicKey);
    if (sealed.length <= LONGEST_SEALED || most === 0) return sealed;
  }
}

/** One that is not of this homework's shape is `damaged`. */
export function openResult(
  sealed: string,
  { ways }: Assignment,
  places: number,
  keys: BoxKeys,
): SentAttempt | UnreadReason {
  const result = openMessage(resultFormat, sealed, keys);
  if (typeof result === 'string') return result;
  if (result.marks.length !== ways.length) return 'damaged';
  const marks = result.marks.map((packed) => unpackMarks(packed, places));
  if (!marks.every((way) => way.some((mark) => mark))) return 'damaged';
  return {
    ...result,
    name: tidy(result.name),
    marks: marks.map((way) => packAtMost(MOST_WRONG, way)),
  };
}
