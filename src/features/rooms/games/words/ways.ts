import { msg } from '@lingui/core/macro';
import { ROOM_WAYS, type RoomWay } from '@/engine/room/words/word-deal';
import type { Plan } from '@/features/rooms/hosting/hosting-save';
import type { DealFault } from '../room-game';

/** For each way to play: its usual time for a word, and what to say when no word suits it. */
export const WAYS: Record<RoomWay, { seconds: number; noWords: DealFault }> = {
  hangman: {
    seconds: 120,
    noWords: msg`Hangman has no keys for these words. Choose another way to play.`,
  },
  spell: { seconds: 30, noWords: msg`Spell needs answers that are words.` },
  recall: { seconds: 30, noWords: msg`Recall needs short answers with a hint or a picture.` },
  reverse: {
    seconds: 30,
    noWords: msg`Typing the meaning needs hints of a few words, such as translations.`,
  },
  quiz: { seconds: 30, noWords: msg`Quiz needs wrong answers, or hints for two words or more.` },
  unscramble: {
    seconds: 30,
    noWords: msg`Unscramble needs words with two different letters or more.`,
  },
  pick: { seconds: 15, noWords: msg`A pick needs two words or more, with different hints.` },
  mix: { seconds: 60, noWords: msg`This pack has no words yet.` },
};

export function wayOf(plan: Plan | undefined): RoomWay {
  return ROOM_WAYS.find((way) => way === plan?.way) ?? 'hangman';
}
