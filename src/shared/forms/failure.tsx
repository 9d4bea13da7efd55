import type { ReactElement } from 'react';
import { useMessages } from '../files/messages';
import { Refusal } from '../files/refusal';
import { writeFailureOf } from '../storage/database';
import { Message } from '../ui/layout';

/** Why a file was refused or a change was not saved. Nothing while there is no error. */
export function Failure({ error }: { error: Error | null }): ReactElement | null {
  const t = useMessages();
  if (!error) return null;
  return (
    <Message tone="bad">
      {error instanceof Refusal ? t.refusals[error.reason] : t.notSaved[writeFailureOf(error)]}
    </Message>
  );
}
