// @vitest-environment happy-dom
import { act } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { pickSomeone, withAbsence } from '@/engine/classmates/turns';
import { usePicks } from '@/games/classmates/ask/use-picks';
import { renderHook } from '../../../support/render';

// With no database, turns wait in localStorage.
vi.mock('@/records/document/use-records', () => ({ useRecord: () => null }));
vi.mock('@/records/document/records', () => ({ changeRecords: () => Promise.reject(new Error()) }));

const picksOf = (classId) => renderHook(() => usePicks(classId)).result;

const next = (turns) => pickSomeone(turns, ['a', 'b', 'c'], 1);
const notHere = (turns) => next(withAbsence(turns, turns.last, true));

test('each pick is taken back in turn, across the end of a round and an absence', () => {
  const result = picksOf('7A');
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
  const result = picksOf('7B');
  act(() => result.current.pick(next));
  act(() => result.current.changeTurns((turns) => withAbsence(turns, 'a', true)));
  expect(result.current.undo).toBeNull();
});
