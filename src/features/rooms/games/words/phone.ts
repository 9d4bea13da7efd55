import { msg } from '@lingui/core/macro';
import { wordRules } from '@/engine/room/words/word-rules';
import type { PhoneGame } from '../room-game';
import { withRound } from '../with-round';
import { WordCountdown } from './word-countdown';
import { WordPlay } from './word-play';

export const wordsOnPhone: PhoneGame = {
  rules: wordRules,
  title: msg`Words`,
  briefing: msg`Everyone gets the same word. Answer on your phone.`,
  Countdown: WordCountdown,
  Phone: withRound(wordRules, WordPlay),
};
