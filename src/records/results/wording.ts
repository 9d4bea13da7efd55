import type { I18n } from '@lingui/core';
import { msg, plural } from '@lingui/core/macro';
import { shownName } from '@/engine/people/people';
import { joinParts } from '@/shared/i18n/direction';
import type { ReportLine, ReportLines } from './register';
import type { Report } from './report-record';

/** What is said of results, alike on screen, on paper and in the CSV. */

export const GRADE_NAMES = {
  first: msg`Right first time`,
  later: msg`Right in the end`,
  'not-yet': msg`Not yet`,
};

/** They differ in shape, for paper and for those who do not see the colours. */
export const SIGNS = { first: '✓', later: '○', 'not-yet': '✕' };

const FLAG_NAMES = {
  late: msg`Late`,
  'too-early': msg`Dated before it was set`,
  'marks-missing': msg`Marks missing`,
  'old-slip': msg`Replaced slip`,
};

export function notesOn(
  { flags, person, suggested }: ReportLine,
  hasClass: boolean,
  i18n: I18n,
): string[] {
  const notes = flags.map((flag) => i18n.t(FLAG_NAMES[flag]));
  if (!hasClass || person) return notes;
  const either = new Intl.ListFormat(i18n.locales, { type: 'disjunction' });
  const names = either.format(suggested.slice(0, 3).map(shownName));
  return [...notes, i18n.t(names ? msg`Perhaps ${names}` : msg`Not matched`)];
}

/** Empty if there are none. */
export const namesToMatch = (names: number, i18n: I18n): string =>
  names > 0 ? i18n.t(msg`${plural(names, { one: '# name', other: '# names' })} to match`) : '';

/** How many took part. */
export function turnoutOf({ kind }: Report, lines: ReportLines, i18n: I18n): string {
  const { pupils, matched, unmatched, missing } = lines;
  const classSize = matched + missing.length;
  if (classSize > 0) {
    const ofClass = i18n.t(msg`${{ pupils: matched }} of ${classSize} handed in`);
    return joinParts([ofClass, namesToMatch(unmatched, i18n)]);
  }
  if (kind === 'room')
    return i18n.t(msg`${plural(pupils, { one: '# player', other: '# players' })}`);
  return pupils === 0
    ? i18n.t(msg`Nobody has handed in yet`)
    : i18n.t(msg`${plural(pupils, { one: '# pupil has', other: '# pupils have' })} handed in`);
}
