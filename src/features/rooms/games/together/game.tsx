import { msg } from '@lingui/core/macro';
import { LESSON_SECONDS } from '@/engine/room/together/lesson';
import { dealTogether } from '@/engine/room/together/together-deal';
import { togetherRules } from '@/engine/room/together/together-rules';
import type { RoomGame } from '../room-game';
import { withRound } from '../with-round';
import { dealFromWords, WordSourceChoice } from '../word-source';
import { LessonStage } from './lesson-stage';
import { togetherOnPhone } from './phone';

/** So many words that few come round twice, unless they were missed. */
const WORDS_FOR_A_LESSON = 30;

const TOO_FEW = msg`This game needs two words or more, with different hints.`;

export const together: RoomGame = {
  ...togetherOnPhone,
  description: msg`Right answers earn nudges, and the whole class spends them to keep one classroom awake.`,
  hasTeams: false,
  hasReport: true,
  playsPacks: true,
  time: { options: LESSON_SECONDS, usual: () => LESSON_SECONDS[0] },
  Options: WordSourceChoice,
  supports: ['plainType'],
  deal: (plan) =>
    dealFromWords(plan, TOO_FEW, (list, seed) => dealTogether(list, WORDS_FOR_A_LESSON, seed)),
  Stage: withRound(togetherRules, ({ view, round, timeLeftMs }) => (
    <LessonStage
      lesson={round}
      progress={1 - (timeLeftMs ?? 0) / ((view.rules.seconds ?? 1) * 1000)}
    />
  )),
  tune: 'classroom',
};
