import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Refusal } from '@/shared/files/refusal';
import { REFUSAL_TEXTS } from '@/shared/files/refusal-texts';
import { writeFailureOf } from '@/shared/storage/database';
import { Message } from '@/shared/ui/layout';

const WHY_NOT_SAVED = {
  full: msg`Not saved: this device is out of space. Nothing was changed. Free some space and try again.`,
  unavailable: msg`Not saved: this browser’s storage is full, blocked or out of reach. Nothing was changed.`,
  gone: msg`Not saved: it has been deleted in another tab.`,
  newer: msg`Not saved: a newer version of the game has changed this. Reload to update.`,
};

/** Why a file was refused or a change was not saved. Nothing while there is no error. */
export function Failure({ error }: { error: Error | null }): ReactElement | null {
  const { t } = useLingui();
  if (!error) return null;
  return (
    <Message tone="bad">
      {error instanceof Refusal
        ? t(REFUSAL_TEXTS[error.reason])
        : t(WHY_NOT_SAVED[writeFailureOf(error)])}
    </Message>
  );
}
