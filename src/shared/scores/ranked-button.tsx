import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { hasServer, ServerRefusal } from '@/shared/browser/server';
import { useTask } from '@/shared/forms/task';
import { Button } from '@/shared/ui/button';
import { Message } from '@/shared/ui/layout';

/** Starts a game for the shared board. A site with no server has none. */
export function RankedButton({ onStart }: { onStart: () => Promise<void> }): ReactElement | null {
  const { t } = useLingui();
  const starting = useTask(onStart);
  if (!hasServer) return null;
  return (
    <>
      <Button
        accent="yellow"
        icon="trophy"
        title={t`Only a Ranked game goes on the shared board. It is played in one sitting, with the clock on.`}
        aria-disabled={starting.busy}
        onClick={starting.start}
      >
        {t`Ranked game`}
      </Button>
      {starting.error && (
        <Message tone="bad">
          {starting.error instanceof ServerRefusal
            ? t`The server cannot keep scores just now. Your connection is fine.`
            : t`The server did not answer, so a ranked game cannot start.`}
        </Message>
      )}
    </>
  );
}
