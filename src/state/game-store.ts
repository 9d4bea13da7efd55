import { useEffect } from 'react';
import type { GameSave, SaveFormat } from '../formats/save';
import { THIS_TAB } from '../platform/chance';
import { startStopwatch, watchVisibility, type Stopwatch } from '../platform/clock';
import { savedStore, type SavedStore } from './saved-store';

type Presence = 'here' | 'paused' | 'elsewhere';

/** How a game keeps time. */
interface Clockwork<T> {
  /** The play time so far, or null while there is nothing to time. */
  elapsedMs: (state: T) => number | null;
  tick: (state: T, at: number) => T;
}

interface Pausable {
  usePresence: () => Presence;
  /** Takes the game into this tab, and starts its clock. */
  resume: () => void;
  pause: () => void;
}

interface GameStore<T> extends SavedStore<T>, Pausable {
  /** A move, stamped with the play time. Ignored unless the game is being played in this tab. */
  move: (change: (state: T, at: number) => T) => void;
  moveLazily: (change: (state: T, at: number) => T) => void;
}

function presenceOf({ playingIn }: GameSave): Presence {
  return playingIn === THIS_TAB ? 'here' : playingIn === null ? 'paused' : 'elsewhere';
}

/** A saved game whose clock runs exactly while this tab holds it and there is something to time. */
export function createGameStore<T extends GameSave>(
  format: SaveFormat<T>,
  clockwork?: Clockwork<T>,
): GameStore<T> {
  const store = savedStore(format);
  let stopwatch: Stopwatch | null = null;

  const stamped = (change: (state: T, at: number) => T) => (state: T) =>
    presenceOf(state) === 'here' ? change(state, stopwatch?.read() ?? 0) : state;
  const tick = (state: T, at: number): T => clockwork?.tick(state, at) ?? state;

  store.use.subscribe((state) => {
    const elapsedMs = presenceOf(state) === 'here' ? (clockwork?.elapsedMs(state) ?? null) : null;
    if (elapsedMs !== null) {
      stopwatch ??= startStopwatch(elapsedMs, () => store.updateLazily(stamped(tick)));
    } else if (stopwatch) {
      stopwatch.stop();
      stopwatch = null;
      // An outcome is saved at once, even one reached by a lazy move.
      queueMicrotask(store.flush);
    }
  });

  return {
    ...store,
    usePresence: () => store.use(presenceOf),
    move: (change) => void store.update(stamped(change)),
    moveLazily: (change) => store.updateLazily(stamped(change)),
    resume: () => void store.update((state) => ({ ...state, playingIn: THIS_TAB })),
    pause() {
      if (presenceOf(store.use.getState()) !== 'here') return;
      store.updateLazily(stamped((state, at) => ({ ...tick(state, at), playingIn: null })));
      store.flush();
    },
  };
}

/** Pauses when the tab is hidden, the page is closed, or the calling screen is left. */
export function usePauseWhenAway({ pause }: Pausable): void {
  useEffect(() => {
    const stopWatching = watchVisibility((visible) => visible || pause());
    return () => {
      stopWatching();
      pause();
    };
  }, [pause]);
}

/** For a game with no clock: holds it whenever it is on screen and no other tab does. */
export function useHoldWhileVisible(game: Pausable): Presence {
  const presence = game.usePresence();
  usePauseWhenAway(game);
  useEffect(() => {
    if (presence !== 'paused') return;
    if (document.visibilityState === 'visible') game.resume();
    return watchVisibility((visible) => visible && game.resume());
  }, [game, presence]);
  return presence;
}
