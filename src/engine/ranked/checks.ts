import { wakeUpCheck } from '../wake-up/ranked-check';
import { wordsCheck } from '../words/ranked-check';
import type { GameCheck } from './ranked-game';
import type { RankedChoice } from './ticket';

/** Apart from `RANKED_GAMES`, so that a browser does not load the rules of every game. */
export const CHECKS: Record<RankedChoice['game'], GameCheck<RankedChoice>> = {
  words: wordsCheck,
  'wake-up': wakeUpCheck,
};
