import { useLayoutEffect, useRef, useState } from 'react';

interface Progress<Result> {
  busy: boolean;
  done: boolean;
  result?: Result;
  error: Error | null;
}

export interface Task<Result = unknown, Input = void> extends Progress<Result> {
  /** For a press. It does nothing while the task is under way. */
  start: () => void;
  /** For input that must not be dropped, such as a file or a scan. It waits for what came before. */
  queue: (input: Input) => void;
  reset: () => void;
}

const IDLE = { busy: false, done: false, error: null };

/** Work that the user starts, with its progress and outcome for the screen to show. */
export function useTask<Result, Input = void>(
  work: (input: Input) => Result | Promise<Result>,
  onDone?: (result: Result, input: Input) => unknown,
): Task<Result, Input> {
  const [progress, setProgress] = useState<Progress<Result>>(IDLE);
  const last = useRef(Promise.resolve());
  // Set at once, as a second press can come before the next render. It is cleared only when the
  // outcome is on screen, so no press finds the button as it was before.
  const started = useRef(false);
  useLayoutEffect(() => void (started.current = progress.busy), [progress]);

  async function run(input: Input): Promise<void> {
    started.current = true;
    setProgress({ ...IDLE, busy: true });
    try {
      const result = await work(input);
      await onDone?.(result, input);
      setProgress({ ...IDLE, done: true, result });
    } catch (error) {
      setProgress({ ...IDLE, error: error as Error });
    }
  }

  return {
    ...progress,
    start: () => void (started.current || (last.current = run(undefined as Input))),
    queue: (input) => void (last.current = last.current.then(() => run(input))),
    reset: () => setProgress(IDLE),
  };
}
