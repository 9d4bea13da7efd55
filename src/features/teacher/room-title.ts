import type { Report } from '@/records/results/report-record';

/** All that a report is called if it was stored without the name of its list. */
const CODE_ALONE = /^(Room|Sala) [A-Z]{5}( \(\d+\))?$/;

const WORDS_SHOWN = 3;

/** A report stored with only its room's code is named by its words, which are easier to recognise. */
export function titleOfRoom({ title, words }: Report): string {
  if (!CODE_ALONE.test(title) || words.length === 0) return title;
  const more = words.length > WORDS_SHOWN ? '…' : '';
  return `${words.slice(0, WORDS_SHOWN).join(', ')}${more} · ${title}`;
}
