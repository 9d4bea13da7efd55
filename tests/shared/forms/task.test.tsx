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

test('queued input is all worked on, in order, even after a failure', async () => {
  let fail;
  const work = vi.fn((input) => (input === 'a' ? new Promise((_, no) => (fail = no)) : input));
  const task = renderTask(work);
  for (const input of ['a', 'b', 'c']) task.current.queue(input);
  await waitFor(() => expect(task.current.busy).toBe(true));
  expect(work).toHaveBeenCalledOnce();
  fail(new Error('unreadable'));
  await waitFor(() => expect(task.current).toMatchObject({ result: 'c', error: null }));
  expect(work.mock.calls.flat()).toEqual(['a', 'b', 'c']);
  task.current.reset();
  await waitFor(() => expect(task.current.result).toBeUndefined());
});
