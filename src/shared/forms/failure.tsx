import type { ReactElement } from 'react';
import { Refusal } from '../formats/refusal';
import { useMessages } from '../i18n/messages';
import { writeFailureOf } from '../platform/database';
import { Message } from '../ui/layout';

/** Why a file was refused or a change was not saved. Nothing while there is no error. */
export function Failure({ error }: { error: Error | null }): ReactElement | null {
  const t = useMessages();
  if (!error) return null;
  return (
    <Message tone="bad">
      {error instanceof Refusal ? t.refusals[error.reason] : t.site.notSaved[writeFailureOf(error)]}
    </Message>
  );
}
