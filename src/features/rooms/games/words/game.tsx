import { msg } from '@lingui/core/macro';
import { dealWordRounds } from '@/engine/room/words/word-deal';
import { wordRules } from '@/engine/room/words/word-rules';
import { QUESTION_SECONDS } from '@/features/rooms/hosting/plan';
import type { RoomGame } from '../room-game';
import { withRound } from '../with-round';
import { dealFromWords } from '../word-source';
import { wordsOnPhone } from './phone';
import { wayOf, WAYS } from './ways';
import { FigureOption, WordOptions } from './word-options';
import { WordQuestion } from './word-question';
import { WordReveal } from './word-reveal';

export const words: RoomGame = {
  ...wordsOnPhone,
  description: msg`Everyone gets the same word at once, on their own phone.`,
  hasTeams: true,
  hasReport: true,
  playsPacks: true,
  time: { options: QUESTION_SECONDS, usual: (plan) => WAYS[wayOf(plan)].seconds },
  Options: WordOptions,
  MoreOptions: FigureOption,
  supports: ['clueShown', 'clueAloud', 'plainType'],
  deal: (plan) =>
    dealFromWords(plan, WAYS[wayOf(plan)].noWords, (list, seed) =>
      dealWordRounds(list, wayOf(plan), plan.count, seed),
    ),
  Stage: withRound(wordRules, (props) =>
    props.view.phase === 'playing' ? <WordQuestion {...props} /> : <WordReveal {...props} />,
  ),
  tune: 'arcade',
  wayOf,
};
