import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { joinParts } from '@/shared/i18n/direction';
import type { Pack } from './pack-record';

/** What tells a pack from another of a like name. */
export function usePackSummary(): (pack: Pack) => string {
  const { t } = useLingui();
  return ({ folder, entries }) =>
    joinParts([
      folder,
      t`${plural({ words: entries.length }, { one: '# word', other: '# words' })}`,
    ]);
}
