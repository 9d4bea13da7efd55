import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import * as v from 'valibot';
import { askServer, ServerRefusal } from '@/shared/browser/server';
import { ConfirmButton } from '@/shared/forms/confirm-button';
import type { ScoreRow } from '@/shared/scores/scores-table';
import { asStaff, needsStaff } from '@/shared/staff/as-staff';
import { Dialog } from '@/shared/ui/dialog';
import { Message } from '@/shared/ui/layout';

interface RemoveSharedProps {
  row: ScoreRow;
  onRemoved: () => Promise<unknown>;
}

/** Takes a score off the shared board, which only staff may. */
export function RemoveShared({ row, onRemoved }: RemoveSharedProps): ReactElement {
  const { t } = useLingui();
  const [problem, setProblem] = useState<string | null>(null);
  const label = t`Remove ${{ name: row.name }}, ${{ score: row.score }}`;

  async function remove(): Promise<void> {
    try {
      await asStaff(() => askServer(v.null(), `scores/${row.id}`, { method: 'DELETE' }));
      await onRemoved();
    } catch (error) {
      if (needsStaff(error)) return;
      setProblem(
        error instanceof ServerRefusal
          ? t`The server cannot keep scores just now. Your connection is fine.`
          : t`The server did not answer. Check the connection and try again.`,
      );
    }
  }

  return (
    <>
      <ConfirmButton
        small
        label={label}
        question={t`This score will be taken off the board for everyone.`}
        onConfirm={remove}
      />
      {problem && (
        <Dialog title={label} onClose={() => setProblem(null)}>
          <Message tone="bad">{problem}</Message>
        </Dialog>
      )}
    </>
  );
}
