import { useLayoutEffect, useRef, useState } from 'react';

export interface Task {
  /** Does nothing while the task is under way. */
  start: () => void;
  busy: boolean;
  done: boolean;
  error: Error | null;
}

const IDLE: Omit<Task, 'start'> = { busy: false, done: false, error: null };

/** Work that a press starts, and that a second press must not start again. */
export function useTask<T>(work: () => T | Promise<T>, onDone?: (result: T) => unknown): Task {
  const [state, setState] = useState(IDLE);
  // Set at once, as a second press can come before the next render. It is cleared only when the
  // outcome is on screen, so no press finds the button as it was before.
  const started = useRef(false);
  useLayoutEffect(() => void (started.current = state.busy), [state]);

  async function run(): Promise<void> {
    started.current = true;
    setState({ ...IDLE, busy: true });
    try {
      const result = await work();
      await onDone?.(result);
      setState({ ...IDLE, done: true });
    } catch (error) {
      setState({ ...IDLE, error: error as Error });
    }
  }

  return { ...state, start: () => void (started.current || run()) };
}
