import { type MessageDescriptor, type I18n } from '@lingui/core';
import { msg, plural } from '@lingui/core/macro';
import { joinParts } from '@/shared/i18n/direction';
import type { ReportLines } from './register';
import type { Report } from './report-record';

const REPORTS_TOOK_PART = {
  homework: (pupils: number): MessageDescriptor =>
    pupils === 0
      ? msg`Nobody has handed in yet`
      : msg`${plural(pupils, { one: '# pupil has', other: '# pupils have' })} handed in`,
  room: (pupils: number): MessageDescriptor =>
    msg`${plural(pupils, { one: '# player', other: '# players' })}`,
};

/** How many took part, in the same words on a report, on its paper and on its tile. */
export function turnoutOf(
  { kind }: Report,
  { pupils, matched, unmatched, missing }: ReportLines,
  i18n: I18n,
): string {
  const classSize = matched + missing.length;
  if (classSize === 0) return i18n.t(REPORTS_TOOK_PART[kind](pupils));
  const ofClass = i18n.t(msg`${{ pupils: matched }} of ${classSize} handed in`);
  return unmatched > 0
    ? joinParts([
        ofClass,
        i18n.t(msg`${plural({ names: unmatched }, { one: '# name', other: '# names' })} to match`),
      ])
    : ofClass;
}
