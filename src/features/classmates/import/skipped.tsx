import type { ReactElement } from 'react';
import type { Skipped as SkippedFile } from '../../../formats/import/haul';
import { useMessages } from '../../../i18n/messages';
import { Message } from '../../../ui/layout';

/** One message for each reason, so that thirty HEIC photos are explained once. */
export function Skipped({ files }: { files: SkippedFile[] }): ReactElement[] {
  const t = useMessages();
  return [...new Set(files.map(({ reason }) => reason))].map((reason) => {
    const names = files.filter((one) => one.reason === reason).map(({ file }) => file);
    return (
      <Message key={reason} tone="bad">
        <b>{t.importing.skipped(names.filter(Boolean))}</b>
        {t.refusals[reason]}
      </Message>
    );
  });
}
