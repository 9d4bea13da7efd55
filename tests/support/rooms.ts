import { USUAL_RULES } from '@/engine/room/setup';

/** Tests name their players. */
const RULES = { ...USUAL_RULES, madeUpNames: false };

const cardOf = (word, hint = null) => ({ word, hint, language: 'en' });

/** Each word is `word` for hangman, or `kind:word`. */
export function wordsSetup(words, rules = {}) {
  const rounds = words.map((text) => {
    const [word, kind = 'hangman'] = text.split(':').reverse();
    return { game: 'words', kind, card: cardOf(word), decoys: ['newt', 'toad', 'wasp'] };
  });
  return { rules: { ...RULES, ...rules }, rounds };
}

export const whoSetup = (...shapes) => ({
  rules: RULES,
  rounds: shapes.map((answer) => ({ game: 'who', answer })),
});

export const CARDS = ['otter', 'heron', 'zebra', 'llama', 'gecko', 'bison'].map((word, at) =>
  cardOf(word, `clue ${at}`),
);

export const togetherSetup = (seconds = 120, seed = 1) => ({
  rules: { ...RULES, seconds },
  rounds: [{ game: 'together', cards: CARDS, seed }],
});

export const hangmanSetup = (...cards) => ({
  rules: RULES,
  rounds: cards.map((card) => ({
    game: 'words',
    kind: 'hangman',
    card: { language: 'en', ...card },
  })),
});

export const OTTER = hangmanSetup({ word: 'otter', hint: 'It swims' });
