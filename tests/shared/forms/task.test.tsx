// @vitest-environment happy-dom
import '../../support/dom';
import { renderHook, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { useTask } from '@/shared/forms/task';

const renderTask = (work, onDone) => renderHook(() => useTask(work, onDone)).result;

test('a task under way is not started again, and hands on its result', async () => {
  let finish;
  const [work, onDone] = [vi.fn(() => new Promise((resolve) => (finish = resolve))), vi.fn()];
  const task = renderTask(work, onDone);
  task.current.start();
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
