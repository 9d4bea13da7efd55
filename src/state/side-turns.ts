import type { DailyTurn } from '../engine/daily';
import { guessIn, type Turn } from '../engine/words-run';
import type { SaveFormat } from '../formats/save';
import { challengesFormat, dailyFormat, type ChallengeTurn } from '../formats/side-games-save';
import { journalTurn } from './journal';
import { savedStore } from './saved-store';

const CHALLENGES_KEPT = 50;

interface SideTurns<T> {
  useAll: () => T[];
  /** The stored turn with this one's key, or else this one, which is stored with its first guess. */
  useResumed: (fresh: T) => T;
  guess: (fresh: T, letter: string) => void;
}

/** Single words with no clock. Each has a key, so every tab can show one and no guess goes astray. */
function createSideTurns<T extends Turn>(
  format: SaveFormat<{ turns: T[] }>,
  keyOf: (turn: T) => unknown,
  kept = Infinity,
): SideTurns<T> {
  const store = savedStore(format);
  const find = (turns: T[], fresh: T): T | undefined =>
    turns.find((turn) => keyOf(turn) === keyOf(fresh));
  return {
    useAll: () => store.use(({ turns }) => turns),
    useResumed: (fresh) => store.use(({ turns }) => find(turns, fresh)) ?? fresh,
    guess(fresh, letter) {
      store.update(({ turns }) => {
        const before = find(turns, fresh) ?? fresh;
        const after = guessIn(before, letter);
        journalTurn(before, after);
        return { turns: [...turns.filter((turn) => turn !== before), after].slice(-kept) };
      });
    },
  };
}

export const dailyTurns = createSideTurns<DailyTurn>(dailyFormat, ({ day }) => day);

export const challengeTurns = createSideTurns<ChallengeTurn>(
  challengesFormat,
  ({ id, dealt }) => id + dealt.word,
  CHALLENGES_KEPT,
);
