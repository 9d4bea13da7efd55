import { msg } from '@lingui/core/macro';

export const WAY_TEXTS = {
  spell: { title: msg`Spell`, detail: msg`Hear it, or look and cover it. Then type it.` },
  unscramble: { title: msg`Unscramble`, detail: msg`Put the letters in order.` },
  match: { title: msg`Match`, detail: msg`Pair each word with its hint.` },
  hangman: {
    title: msg({ context: 'with words', message: `Hangman` }),
    detail: msg`Find each word, a letter at a time.`,
  },
  practice: { title: msg`Practice`, detail: msg`The words that you need today.` },
};
