import { useEffect, type ReactNode } from 'react';
import { create } from 'zustand';
import { lazyPart } from '@/shared/screen/lazy';

const PasscodeDialog = lazyPart(async () => (await import('./passcode-dialog')).PasscodeDialog, {
  prefetch: false,
});

/** Each piece of work that waits to hear whether the passcode was given. */
const useWaiting = create<((accepted: boolean) => void)[]>(() => []);

function answer(accepted: boolean): void {
  for (const resume of useWaiting.getState()) resume(accepted);
  useWaiting.setState([], true);
}

/** Every request's refusal has its reason as its message. */
export function needsStaff(error: unknown): boolean {
  return error instanceof Error && error.message === 'staff-only';
}

/**
 * Does the work. If the server refuses it as `staff-only`, asks for the passcode and does it again:
 * the pass is a cookie, so the work needs nothing added. Closing the dialog rejects with that refusal.
 */
export async function asStaff<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!needsStaff(error)) throw error;
    const accepted = await new Promise<boolean>((resume) =>
      useWaiting.setState((others) => [...others, resume], true),
    );
    if (!accepted) throw error;
    return work();
  }
}

/** Where `asStaff` asks. Leaving the screen declines. */
export function PasscodePrompt(): ReactNode {
  useEffect(() => () => answer(false), []);
  return useWaiting().length > 0 && <PasscodeDialog onAnswer={answer} />;
}
