import { keepLast } from '@/engine/collections';
import { challenge, wordTurn, type SingleWord, type Turn } from '@/engine/rounds/turn';
import { dailyWord } from '@/engine/words/daily';
import { journalTurn } from '@/records/journal/journal-store';
import { gameStore } from '@/shared/play/game-store';
import type { SaveFormat } from '@/shared/storage/save-format';
import { challengesFormat, dailyFormat } from './side-games-save';

const CHALLENGES_KEPT = 50;

interface SingleWordStore<Key> {
  useAll: () => (Key & Turn)[];
  /** The stored turn for a word, or else a fresh one, and the means to guess at it. */
  useTurn: (setup: Key & Pick<Turn, 'dealt'>) => [Key & Turn, (letter: string) => void];
}

/** A word is stored with its first guess. Each has a key, so every tab can show one. */
function singleWordStore<Key>(
  game: SingleWord<Key>,
  format: SaveFormat<{ turns: (Key & Turn)[] }>,
  keyOf: (turn: Key & Pick<Turn, 'dealt'>) => string,
  kept = Infinity,
): SingleWordStore<Key> {
  const store = gameStore({
    game,
    format,
    keyOf,
    gamesIn: ({ turns }) => turns,
    withGames: (_, turns) => ({
      turns: keepLast(turns, kept, (turn) => !wordTurn.view(turn).outcome),
    }),
    onMove: journalTurn,
  });
  return {
    useAll: () => store.use(({ turns }) => turns),
    useTurn: (setup) => [
      store.useGame(keyOf(setup)) ?? game.start(setup),
      (letter) => {
        if (!store.gameIn(store.latest(), keyOf(setup))) store.start(setup);
        store.dispatch(keyOf(setup), { type: 'guess', letter, at: 0 });
      },
    ],
  };
}

export const dailyStore = singleWordStore(dailyWord, dailyFormat, ({ day }) => String(day));
export const challengeStore = singleWordStore(
  challenge,
  challengesFormat,
  ({ id, dealt }) => id + dealt.word,
  CHALLENGES_KEPT,
);
