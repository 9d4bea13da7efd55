// @vitest-environment happy-dom
import { act, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { pickSomeone, withAbsence } from '@/engine/classmates/turns';
import { usePicks } from '@/games/classmates/ask/use-picks';
import { renderHook } from '../../../support/render';

vi.mock('@/shared/storage/database', async () =>
  (await import('../../../support/device')).databaseIn(new Map()),
);

async function picksOf(classId) {
  const { result } = await act(async () => renderHook(() => usePicks(classId)));
  await waitFor(() => expect(result.current).not.toBeNull(), { timeout: 20_000 });
  return result;
}

const next = (turns) => pickSomeone(turns, ['a', 'b', 'c'], 1);
const notHere = (turns) => next(withAbsence(turns, turns.last, true));

test('each pick is taken back in turn, across the end of a round and an absence', async () => {
  const result = await picksOf('7A');
  const states = [next, next, next, next, notHere].map((change) => {
    const before = result.current.turns;
    act(() => result.current.pick(change));
    return before;
  });
  for (const before of states.reverse()) {
    act(() => result.current.undo());
    expect(result.current.turns).toEqual(before);
  }
  expect(result.current.undo).toBeNull();
});

test('what was changed elsewhere since a pick is not undone', async () => {
  const result = await picksOf('7B');
  act(() => result.current.pick(next));
  act(() => result.current.changeTurns((turns) => withAbsence(turns, 'a', true)));
  expect(result.current.undo).toBeNull();
});
