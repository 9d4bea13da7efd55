import { useState, type ReactNode } from 'react';
import { PasscodeDialog } from './passcode-dialog';

interface Staff {
  /**
   * Does the work. If the server refuses it as `staff-only`, asks for the passcode and does it again.
   * Closing the dialog rejects with that refusal.
   */
  asStaff: <T>(work: () => Promise<T>) => Promise<T>;
  /** Render this outside any form. */
  passcodeDialog: ReactNode;
}

/** Every request's refusal has its reason as its message. */
export function needsStaff(error: unknown): boolean {
  return error instanceof Error && error.message === 'staff-only';
}

/** The pass is a cookie, so the work's own requests need nothing added. */
export function useStaff(): Staff {
  const [asking, setAsking] = useState<{ answer: (accepted: boolean) => void } | null>(null);

  async function asStaff<T>(work: () => Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      if (!needsStaff(error)) throw error;
      const accepted = await new Promise<boolean>((answer) => setAsking({ answer }));
      setAsking(null);
      if (!accepted) throw error;
      return work();
    }
  }

  const passcodeDialog = asking && (
    <PasscodeDialog onAccepted={() => asking.answer(true)} onClose={() => asking.answer(false)} />
  );
  return { asStaff, passcodeDialog };
}
