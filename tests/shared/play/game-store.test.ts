// @vitest-environment happy-dom
import * as v from 'valibot';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { amount, count, validItemsOf } from '@/protocol/schemas';
import { gameStore } from '@/shared/play/game-store';
import { makeSave, optionalId } from '@/shared/storage/save-format';

let made = 0;

/** A counter with a clock, which ends at three. */
function counterStore() {
  const format = {
    key: `counter-${made++}`,
    migrations: [],
    schema: v.object({
      games: validItemsOf(v.object({ id: v.string(), count, elapsedMs: amount })),
      best: v.fallback(count, 0),
      playingIn: optionalId,
    }),
  };
  const onMove = vi.fn(() => store.use.getState());
  const store = gameStore({
    game: {
      start: (id) => ({ id, count: 0, elapsedMs: 0 }),
      reduce: (state, { type, at = state.elapsedMs }) =>
        state.count === 3
          ? state
          : { ...state, elapsedMs: at, count: state.count + Number(type === 'add') },
    },
    format,
    gamesIn: ({ games }) => games,
    withGames: (save, games) => ({ ...save, games }),
    keyOf: ({ id }) => id,
    clock: {
      elapsedMs: (state) => (state.count === 3 ? null : state.elapsedMs),
      tick: (at) => ({ type: 'tick', at }),
    },
    record: (save, { after }) => ({ ...save, best: Math.max(save.best, after.count) }),
    onMove,
  });
  const key = `neon-recess:${format.key}`;
  const stored = () => JSON.parse(localStorage.getItem(key)).state;
  const fromOtherTab = (change) =>
    localStorage.setItem(key, makeSave(format, { ...stored(), ...change }));
  const add = (id = 'a', saving) =>
    store.dispatch(id, { type: 'add', at: store.playTime() }, saving);
  store.start('a');
  store.resume('a');
  return { store, stored, fromOtherTab, add, onMove };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const nextFrame = () => vi.advanceTimersByTime(20);

test('a move is stamped, recorded and saved, and what follows from it is done once', () => {
  const { stored, add, onMove } = counterStore();
  vi.advanceTimersByTime(400);
  expect(add()).toBe(true);
  nextFrame();
  expect(stored()).toMatchObject({ games: [{ count: 1, elapsedMs: 400 }], best: 1 });
  expect(onMove.mock.results.map(({ value }) => value.best)).toEqual([1]);
});

test('a move that is refused, or is for no game, has no effect', () => {
  const { add, onMove } = counterStore();
  expect([add(), add(), add(), add(), add('b')]).toEqual([true, true, true, false, false]);
  expect(onMove).toHaveBeenCalledTimes(3);
});

test('a pause stops the clock, and takes only moves that need none', () => {
  const { store, stored, add } = counterStore();
  vi.advanceTimersByTime(1500);
  store.pause();
  vi.advanceTimersByTime(60_000);
  expect([add(), store.dispatch('a', { type: 'add' })]).toEqual([false, true]);
  store.resume('a');
  vi.advanceTimersByTime(200);
  add();
  nextFrame();
  expect(stored().games).toEqual([{ id: 'a', count: 2, elapsedMs: 1700 }]);
});

test('each game has its own clock', () => {
  const { store, stored } = counterStore();
  vi.advanceTimersByTime(1500);
  store.start('b');
  store.resume('b');
  vi.advanceTimersByTime(300);
  store.pause();
  expect(Object.fromEntries(stored().games.map(({ id, elapsedMs }) => [id, elapsedMs]))).toEqual({
    a: 1500,
    b: 300,
  });
});

test('a lazy move is saved within five seconds, and an outcome at once', async () => {
  const { stored, add } = counterStore();
  add('a', 'lazy');
  expect(stored().best).toBe(0);
  vi.advanceTimersByTime(5000);
  expect(stored().best).toBe(1);
  add('a', 'lazy');
  add('a', 'lazy');
  await Promise.resolve();
  expect(stored().best).toBe(3);
});

test('a game that another tab has taken is neither played nor written over', () => {
  const { store, stored, fromOtherTab, add } = counterStore();
  fromOtherTab({ playingIn: 'other', best: 2 });
  vi.advanceTimersByTime(10_000);
  expect(add()).toBe(false);
  store.pause();
  expect(stored()).toMatchObject({
    playingIn: 'other',
    best: 2,
    games: [{ count: 0, elapsedMs: 0 }],
  });
});
