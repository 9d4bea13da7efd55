import { describe, expect, test } from 'vitest';
import { deadlineOf } from '@/engine/room/room';
import { roomGame } from '@/engine/room/room-view';
import { HOST } from '@/engine/room/round';
import { READING_MS } from '@/engine/room/together/pupil';
import { AWAKE_ENERGY } from '@/engine/wake-up/lesson';
import { CARDS, togetherSetup } from '../../support/rooms';
import { simulate } from './model-class';

function lesson(...ids) {
  let room = roomGame.start(togetherSetup());
  const act = (action, now = 0) => (room = roomGame.reduce(room, { ...action, now }));
  for (const id of ids) act({ type: 'join', id, name: `P${id}` });
  act({ type: 'start' });
  const view = (id) => roomGame.view(room, { id, now: 0 });
  const wordOf = (id) => CARDS.find(({ hint }) => hint === view(id).hint).word;
  function answer(id, right, now) {
    const { turn, options } = view(id).round.asked;
    const word = wordOf(id);
    act(
      { type: 'answer', id, turn, given: options.find((option) => (option === word) === right) },
      now,
    );
    return turn;
  }
  return { act, view, wordOf, answer, room: () => room };
}

const energies = ({ round }) => round.students.map(({ energy }) => energy);

test('a right answer earns one nudge, for the desk that its player chooses', () => {
  const { act, view, answer } = lesson(1, 2);
  const before = energies(view(HOST));
  act({ type: 'nudge', id: 1, turn: 1, seat: 2 });
  const turn = answer(1, true);
  for (const seat of [99, 2, 3]) act({ type: 'nudge', id: 1, turn, seat });
  expect(energies(view(HOST)).map((energy, seat) => energy > before[seat])).toEqual([
    false,
    false,
    true,
    false,
  ]);
  expect(view(1)).toMatchObject({ score: 10, round: { asked: { turn: 2, answer: null } } });
});

test('a missed word is shown, earns nothing, and comes back after two others', () => {
  const { act, view, answer, wordOf } = lesson(1);
  const missed = wordOf(1);
  const turn = answer(1, false);
  act({ type: 'nudge', id: 1, turn, seat: 0 });

  expect(view(1).round.asked).toMatchObject({ turn, answer: missed });
  act({ type: 'go-on', id: 1, turn }, READING_MS);

  const asked = [1, 2, 3].map(() => {
    const word = wordOf(1);
    act({ type: 'nudge', id: 1, turn: answer(1, true, READING_MS), seat: 0 }, READING_MS);
    return word === missed;
  });
  expect(asked).toEqual([false, false, true]);
  act({ type: 'end-game' }, READING_MS);
  expect(view(HOST).results[0].words.map(({ grade }) => grade)).toEqual([
    'later',
    'first',
    'first',
  ]);
});

test('a latecomer plays at once, and a class that does nothing fails together', () => {
  const { act, view, room } = lesson(1);
  act({ type: 'join', id: 2, name: 'Late' }, 5000);
  expect(view(2).round.asked.turn).toBe(1);
  expect(deadlineOf(room())).toBe(6000);
  act({ type: 'deadline' }, 500_000);
  for (const id of [HOST, 1, 2])
    expect(view(id)).toMatchObject({ phase: 'ended', round: { outcome: 'lost' } });
});

describe.each([5, 30, 100])('a model class of %i', (players) => {
  const lessons = { 5: 100, 30: 30, 100: 8 }[players];
  const play = (right, more = {}) => simulate(lessons, { players, right, ...more });

  test('with two thirds right, usually just makes it', () => {
    const { passed, lowest } = play(2 / 3);
    expect(passed).toBeGreaterThan(0.6);
    expect(lowest).toBeLessThan(AWAKE_ENERGY + 15);
  });

  test('with half right it seldom does, and with most right it nearly always does', () => {
    expect(play(0.5).passed).toBeLessThan(0.2);
    expect(play(0.85).passed).toBeGreaterThan(0.9);
  });

  test('that does not look up needs more than that', () => {
    expect(play(2 / 3, { careless: 1 }).passed).toBeLessThan(0.4);
  });
});
