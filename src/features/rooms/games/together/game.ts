import { msg } from '@lingui/core/macro';
import { LESSON_SECONDS } from '@/engine/room/together/lesson';
import { dealTogether } from '@/engine/room/together/together-deal';
import { togetherRules } from '@/engine/room/together/together-rules';
import { dealFromWords } from '@/features/rooms/hosting/deal-from-words';
import { supportsOption } from '@/features/rooms/hosting/supports-option';
import { WordSourceChoice } from '@/features/rooms/hosting/word-source';
import type { RoomGame } from '../room-game';
import { withRound } from '../with-round';
import { togetherOnPhone } from './phone';
import { TogetherStage } from './together-stage';

/** So many words that few come round twice, unless they were missed. */
const WORDS_FOR_A_LESSON = 30;

const TOO_FEW = msg`This game needs two words or more, with different hints.`;

export const together: RoomGame = {
  ...togetherOnPhone,
  description: msg`Right answers earn nudges, and the whole class spends them to keep one classroom awake.`,
  hasTeams: false,
  hasReport: true,
  playsPacks: true,
  roundLabels: null,
  time: {
    label: msg`Length of the lesson`,
    options: LESSON_SECONDS,
    usual: () => LESSON_SECONDS[0],
  },
  Options: WordSourceChoice,
  Supports: supportsOption(['plainType']),
  deal: (plan) =>
    dealFromWords(plan, TOO_FEW, (list, seed) => dealTogether(list, WORDS_FOR_A_LESSON, seed)),
  Stage: withRound(togetherRules, TogetherStage),
  tune: 'classroom',
};
