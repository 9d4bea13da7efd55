import { msg } from '@lingui/core/macro';
import { dealWordRounds } from '@/engine/room/words/word-deal';
import { wordRules } from '@/engine/room/words/word-rules';
import { dealFromWords } from '@/features/rooms/hosting/deal-from-words';
import { QUESTION_SECONDS } from '@/features/rooms/hosting/plan';
import { supportsOption } from '@/features/rooms/hosting/supports-option';
import type { RoomGame } from '../room-game';
import { withRound } from '../with-round';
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
  roundLabels: {
    count: msg`Number of words`,
    next: msg({ context: 'button', message: `Next word` }),
  },
  time: {
    label: msg`Time for a word`,
    options: QUESTION_SECONDS,
    usual: (plan) => WAYS[wayOf(plan)].seconds,
  },
  Options: WordOptions,
  MoreOptions: FigureOption,
  Supports: supportsOption(['clueShown', 'clueAloud', 'plainType']),
  deal: (plan) =>
    dealFromWords(plan, WAYS[wayOf(plan)].noWords, (list, seed) =>
      dealWordRounds(list, wayOf(plan), plan.count, seed),
    ),
  Stage: withRound(wordRules, (props) =>
    props.view.phase === 'playing' ? <WordQuestion {...props} /> : <WordReveal {...props} />,
  ),
  tune: 'arcade',
  heading: (code) => msg`Room ${code}`,
  wayOf,
};
