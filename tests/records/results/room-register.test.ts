import { expect, test } from 'vitest';
import { linesOf } from '@/records/results/register';

test('in a room, players whose nicknames are alike are different players', () => {
  const attempts = ['Sam', 'Sam!', '🙂', '🐸'].map((name, at) => ({ id: `${at}`, name, at: 0 }));
  const { pupils, entries } = linesOf({ kind: 'room', attempts }, []);
  expect(pupils).toBe(4);
  for (const { attempt, name, number } of entries)
    expect([name, number]).toEqual([attempt.name, 1]);
});
