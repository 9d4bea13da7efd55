import { useMutation } from '@tanstack/react-query';

interface Task {
  /** Does nothing while the task is under way. */
  start: () => void;
  busy: boolean;
  done: boolean;
  error: Error | null;
}

/** Work that a press starts, and that a second press must not start again. */
export function useTask<T>(work: () => T | Promise<T>, onDone?: (result: T) => unknown): Task {
  const { mutate, isPending, isSuccess, error } = useMutation({
    mutationFn: async () => work(),
    onSuccess: onDone,
  });
  return { start: () => void (isPending || mutate()), busy: isPending, done: isSuccess, error };
}
