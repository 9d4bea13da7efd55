// @vitest-environment happy-dom
import '../support/dom';
import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { renderHook, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { useTask } from '../../src/state/task';

function renderTask(work, onDone) {
  const client = new QueryClient();
  const wrapper = ({ children }) => (
    <QueryClientProvider client={client}>{children}</QueryClientProvider>
  );
  return renderHook(() => useTask(work, onDone), { wrapper }).result;
}

test('a task under way is not started again, and hands on its result', async () => {
  let finish;
  const [work, onDone] = [vi.fn(() => new Promise((resolve) => (finish = resolve))), vi.fn()];
  const task = renderTask(work, onDone);
  task.current.start();
  await waitFor(() => expect(task.current.busy).toBe(true));
  task.current.start();
  finish('made');
  await waitFor(() => expect(task.current.done).toBe(true));
  expect(work).toHaveBeenCalledOnce();
  expect(onDone.mock.calls.map(([result]) => result)).toEqual(['made']);
});

test('a task that throws gives its error, and can be tried again', async () => {
  const work = vi.fn().mockImplementationOnce(() => {
    throw new Error('full');
  });
  const task = renderTask(work);
  task.current.start();
  await waitFor(() => expect(task.current.error?.message).toBe('full'));
  task.current.start();
  await waitFor(() => expect(task.current).toMatchObject({ done: true, error: null }));
});
