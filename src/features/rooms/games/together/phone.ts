import { msg } from '@lingui/core/macro';
import { togetherRules } from '@/engine/room/together/together-rules';
import type { PhoneGame } from '../room-game';
import { withRound } from '../with-round';
import { TogetherPlay } from './together-play';

export const togetherOnPhone: PhoneGame = {
  rules: togetherRules,
  title: msg`Hey! Wake Up!`,
  briefing: msg`A right answer earns a nudge. Look up, and keep every desk above its line together. A yawning student gets sleepy three times as fast.`,
  Phone: withRound(togetherRules, TogetherPlay),
};
