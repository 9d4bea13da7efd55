import { groupBy } from '@/engine/collections';
import type { PackEntry } from '@/engine/study/cards';
import type { Pack } from '@/records/packs/pack-record';
import { directionOf, type Direction } from '@/shared/i18n/direction';

/** What every kind of sheet is made from. */
export interface Printout extends Pack {
  /** For the QR code. Null where it is too long for one. */
  link: string | null;
  withAnswers: boolean;
}

const WORDS_PER_PAGE = 20;

/** As even as can be, so that a 21st word does not get a page to itself. */
export function pagesOf<T>(entries: T[]): T[][] {
  const length = Math.ceil(entries.length / WORDS_PER_PAGE);
  const start = (page: number): number => Math.ceil((page * entries.length) / length);
  return Array.from({ length }, (_, page) => entries.slice(start(page), start(page + 1)));
}

/** Each answer once, with the notes of all the entries that share it. */
export function notesByWord(entries: PackEntry[]): Map<string, string> {
  return new Map(
    [...groupBy(entries, ({ word }) => word)].map(([word, twins]) => [
      word,
      [...new Set(twins.flatMap(({ note }) => note || []))].join('; '),
    ]),
  );
}

/** The words decide rather than the language, as Kurdish or Punjabi is written either way. */
export function directionOfPack({ entries }: Pack): Direction {
  const leftwards = entries.filter(({ word }) => directionOf(word) === 'rtl');
  return leftwards.length * 2 > entries.length ? 'rtl' : 'ltr';
}
