import type { ReactElement } from 'react';
import { groupBy } from '../../../engine/collections';
import { Message } from '../../../shared/ui/layout';
import { useMessages } from './messages';
import type { Skipped as SkippedFile } from './reading/findings';

/** One message for each reason, so that thirty HEIC photos are explained once. */
export function Skipped({ files }: { files: SkippedFile[] }): ReactElement[] {
  const t = useMessages();
  return [...groupBy(files, ({ reason }) => reason)].map(([reason, group]) => {
    const names = group.map(({ file }) => file);
    return (
      <Message key={reason} tone="bad">
        <b>{t.importing.skipped(names.filter(Boolean))}</b>
        {t.refusals[reason]}
      </Message>
    );
  });
}
