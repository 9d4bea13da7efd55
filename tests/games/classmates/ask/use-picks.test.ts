// @vitest-environment happy-dom
import '../../../support/dom';
import { act, renderHook } from '@testing-library/react';
import { expect, test } from 'vitest';
import { pickSomeone, withAbsence } from '@/engine/classmates/turns';
import { changeTurns } from '@/games/classmates/ask/turns';
import { usePicks } from '@/games/classmates/ask/use-picks';

const next = (turns) => pickSomeone(turns, ['a', 'b', 'c'], 1);
const notHere = (turns) => next(withAbsence(turns, turns.last, true));

test('each pick is taken back in turn, across the end of a round and an absence', () => {
  const { result } = renderHook(() => usePicks('7A'));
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

test('what was changed elsewhere since a pick is not undone', () => {
  const { result } = renderHook(() => usePicks('7B'));
  act(() => result.current.pick(next));
  act(() => changeTurns('7B', (turns) => withAbsence(turns, 'a', true)));
  expect(result.current.undo).toBeNull();
});
