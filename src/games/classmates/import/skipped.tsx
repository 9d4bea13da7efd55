import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { groupBy } from '@/engine/collections';
import type { Findings } from '@/records/classes/import/reading/findings';
import { REFUSAL_TEXTS } from '@/shared/files/refusal-texts';
import { useFormats } from '@/shared/i18n/formats';
import { Message } from '@/shared/ui/layout';

/** One message for each reason, so that thirty HEIC photos are explained once. */
export function SkippedFiles({ files }: { files: Findings['skipped'] }): ReactElement[] {
  const { t } = useLingui();
  const { formatList } = useFormats();
  return [...groupBy(files, ({ reason }) => reason)].map(([reason, group]) => {
    const names = group.flatMap(({ file }) => file || []);
    return (
      <Message key={reason} tone="bad">
        <b>
          {names.length > 0 ? t`Skipped: ${{ files: formatList(names) }}` : t`Nothing was added`}
        </b>
        {t(REFUSAL_TEXTS[reason])}
      </Message>
    );
  });
}
