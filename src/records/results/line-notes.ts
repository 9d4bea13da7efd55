import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { shownName } from '@/engine/people/people';
import { FLAG_NAMES } from './flag-names';
import type { ReportLine } from './register';

/** What is said beside a name, alike on screen, on paper and in the CSV. */
export function notesOn(
  { flags, person, suggested }: ReportLine,
  hasClass: boolean,
  i18n: I18n,
): string[] {
  const names = new Intl.ListFormat(i18n.locales, { type: 'disjunction' });
  const whoItIs = (): string =>
    suggested.length > 0
      ? i18n._(msg`Perhaps ${{ names: names.format(suggested.slice(0, 3).map(shownName)) }}`)
      : i18n._(msg`Not matched`);
  return [
    ...flags.map((flag) => i18n._(FLAG_NAMES[flag])),
    ...(hasClass && !person ? [whoItIs()] : []),
  ];
}
