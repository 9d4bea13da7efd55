import type { Game } from '@/engine/game';
import { THIS_TAB } from '@/shared/browser/chance';
import { afterFrame, startStopwatch, type Stopwatch } from '@/shared/browser/clock';
import type { GameSave, SaveFormat } from '@/shared/storage/save-format';
import { savedStore, type SavedStore } from '@/shared/storage/saved-store';

export type PlayStatus = 'here' | 'paused' | 'elsewhere';

export interface Move<State, Action> {
  before: State;
  after: State;
  action: Action;
  /** When it was made, in milliseconds since 1970. */
  now: number;
}

interface GameStoreOptions<Save, Setup, State, Action> {
  game: Game<Setup, State, Action, unknown>;
  format: SaveFormat<Save>;
  /** The games in a save, the one played last at the end. */
  gamesIn: (save: Save) => State[];
  withGames: (save: Save, games: State[]) => Save;
  /** A save has one game for each key. */
  keyOf: (state: State) => string;
  clock?: {
    /** The play time so far, or null while there is nothing to time. */
    elapsedMs: (state: State) => number | null;
    tick: (at: number) => Action;
  };
  /** What else in the save follows from a move, such as a best score. */
  record?: (save: Save, move: Move<State, Action>) => Save;
  /** What follows outside the save, such as a journal. It is called once, after the move. */
  onMove?: (move: Move<State, Action>) => void;
}

export interface Pausable {
  usePresence: () => PlayStatus;
  /** Takes a game into this tab, and starts its clock. */
  resume: (key: string) => void;
  pause: () => void;
}

export interface GameStore<Save, Setup, State, Action> extends SavedStore<Save>, Pausable {
  gameIn: (save: Save, key: string) => State | null;
  useGame: (key: string) => State | null;
  /** Takes the place of the game with the same key. */
  start: (setup: Setup) => void;
  /** Returns whether the game took the action. A `lazy` one is saved a little later. */
  dispatch: (key: string, action: Action, saving?: 'lazy') => boolean;
  remove: (key: string) => void;
  /** For an action's `at`. */
  playTime: () => number;
}

/** A save with no `playingIn` may be played in every tab at once. */
function playStatusOf({ playingIn = THIS_TAB }: Partial<GameSave>): PlayStatus {
  return playingIn === THIS_TAB ? 'here' : playingIn === null ? 'paused' : 'elsewhere';
}

/** Joins a game's rules to its save. The clock runs exactly while this tab holds the game. */
export function gameStore<Save extends object, Setup, State, Action extends object>({
  game,
  format,
  gamesIn,
  withGames,
  keyOf,
  clock,
  record,
  onMove,
}: GameStoreOptions<Save, Setup, State, Action>): GameStore<Save, Setup, State, Action> {
  const store = savedStore(format);
  let heldKey = '';
  let stopwatch: Stopwatch | null = null;

  const gameIn = (save: Save, key: string): State | null =>
    gamesIn(save).find((state) => keyOf(state) === key) ?? null;
  const others = (save: Save, key: string): State[] =>
    gamesIn(save).filter((state) => keyOf(state) !== key);
  const withGame = (save: Save, state: State): Save =>
    withGames(save, [...others(save, keyOf(state)), state]);
  const playTime = (): number => stopwatch?.read() ?? 0;
  const tick = (): unknown =>
    clock && stopwatch && dispatch(heldKey, clock.tick(playTime()), 'lazy');

  function dispatch(key: string, action: Action, saving?: 'lazy'): boolean {
    const save = saving ? store.use.getState() : store.latest();
    const presence = playStatusOf(save);
    const before = gameIn(save, key);
    if (!before || presence === 'elsewhere' || (presence === 'paused' && 'at' in action))
      return false;
    const after = game.reduce(before, action);
    if (after === before) return false;
    const move = { before, after, action, now: Date.now() };
    const moved = withGame(save, after);
    store.updateLazily(() => record?.(moved, move) ?? moved);
    if (!saving) afterFrame(store.flush);
    onMove?.(move);
    return true;
  }

  function pause(): void {
    if (playStatusOf(store.use.getState()) !== 'here') return;
    tick();
    store.updateLazily((save) => ({ ...save, playingIn: null }));
    store.flush();
  }

  store.use.subscribe((save) => {
    const state = playStatusOf(save) === 'here' ? gameIn(save, heldKey) : null;
    const elapsedMs = state && clock?.elapsedMs(state);
    if (typeof elapsedMs === 'number') stopwatch ??= startStopwatch(elapsedMs, tick);
    else if (stopwatch) {
      stopwatch.stop();
      stopwatch = null;
      // An outcome is saved at once, even one reached by a lazy move.
      queueMicrotask(store.flush);
    }
  });

  return {
    ...store,
    gameIn,
    dispatch,
    playTime,
    pause,
    useGame: (key) => store.use((save) => gameIn(save, key)),
    usePresence: () => store.use(playStatusOf),
    start: (setup) => void store.update((save) => withGame(save, game.start(setup))),
    remove: (key) => void store.update((save) => withGames(save, others(save, key))),
    resume(key) {
      if (key !== heldKey) pause();
      heldKey = key;
      store.update((save) => ({ ...save, playingIn: THIS_TAB }));
    },
  };
}
