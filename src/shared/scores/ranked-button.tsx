import type { ReactElement } from 'react';
import { hasServer, ServerRefusal } from '../browser/server';
import { useTask } from '../forms/task';
import { useMessages } from '../i18n/translation';
import { Button } from '../ui/button';
import { Message } from '../ui/layout';

/** Starts a game for the shared board. A site with no server has none. */
export function RankedButton({ onStart }: { onStart: () => Promise<void> }): ReactElement | null {
  const t = useMessages().ranked;
  const starting = useTask(onStart);
  if (!hasServer) return null;
  return (
    <>
      <Button
        accent="yellow"
        icon="trophy"
        title={t.rule}
        aria-disabled={starting.busy}
        onClick={starting.start}
      >
        {t.start}
      </Button>
      {starting.error && (
        <Message tone="bad">
          {starting.error instanceof ServerRefusal ? t.serverFault : t.noTicket}
        </Message>
      )}
    </>
  );
}
