import type { LanguageTag } from '../../languages';
import { hasLettersToGuess } from '../../letters';
import { decoysFor, withGaps } from '../../questions/questions';
import { below, shuffle, type Seed } from '../../random';
import { chooseHint, type WordEntry } from '../../rounds/hints';
import { specialLetters } from '../../spelling';
import { cardOf, hasClue, SUITS, withAnagrams, type Card, type WordList } from '../../study/cards';
import type { TogetherSetup } from '../together/lesson';
import { ROOM_KINDS, type RoomKind, type WordRoundSetup } from './word-round';

export const ROOM_WAYS = [...ROOM_KINDS, 'mix'] as const;
export type RoomWay = (typeof ROOM_WAYS)[number];

/** From recognising a word to spelling it unaided. */
const MIX = ['pick', 'unscramble', 'hangman', 'spell'] as const;

/** How many of a list's words are looked at for the decoys of each, so that a long list is quick. */
const DECOY_POOL = 12;

/** A bundled list, or a pack as the first release sends it. Each word keeps one hint, a safe one. */
export function listOfEntries(
  entries: readonly WordEntry[],
  language: LanguageTag,
  seed: Seed,
): WordList {
  return {
    language,
    entries: entries.map((entry, at) => ({
      word: entry.word,
      hint: chooseHint(entry, seed + at) ?? '',
    })),
  };
}

function shuffledCards(list: WordList, seed: Seed): Card[] {
  const different = new Map(list.entries.map((entry) => [entry.word.toLowerCase(), entry]));
  return shuffle([...different.values()], seed)[0].map((entry) => cardOf(list, entry));
}

function suits(kind: RoomKind, card: Card, others: readonly Card[]): boolean {
  if (kind !== 'pick') return SUITS[kind](card);
  const isShown = !hasClue(card) && withGaps(card.word) === card.word;
  return !isShown && decoysFor(card, others).length > 0;
}

/** Up to `count` different words that the way suits. A mix takes the four ways in turn. */
export function dealWordRounds(
  list: WordList,
  way: RoomWay,
  count: number,
  seed: Seed,
): WordRoundSetup[] {
  const cards = shuffledCards(list, seed);
  const words = cards.map(({ word }) => word);
  const letters = specialLetters(words, list.language);
  const rounds: WordRoundSetup[] = [];

  for (const [at, card] of cards.entries()) {
    if (rounds.length === count) break;
    const others = [...cards.slice(at + 1, at + DECOY_POOL), ...cards.slice(0, DECOY_POOL)];
    const turn = rounds.length % MIX.length;
    const kinds = way === 'mix' ? [...MIX.slice(turn), ...MIX] : [way];
    const kind = kinds.find((one) => suits(one, card, others));
    if (!kind) continue;
    const round: WordRoundSetup = { game: 'words', kind, card, seed: below(1, seed + at)[1] };
    if (kind === 'spell') round.letters = letters;
    if (kind === 'unscramble') round.card = withAnagrams([card], list)[0] ?? card;
    if (kind === 'pick') {
      const decoys = [...new Set(decoysFor(card, others))];
      round.decoys = shuffle(decoys, seed + at)[0].slice(0, 3);
    }
    rounds.push(round);
  }
  return rounds;
}

/** One round, or none if there are too few words to choose between. */
export function dealTogether(list: WordList, count: number, seed: Seed): TogetherSetup[] {
  const some = shuffledCards(list, seed).slice(0, count);
  const cards = some.filter((card) => suits('pick', card, some));
  return cards.length > 1 ? [{ game: 'together', cards, seed }] : [];
}

/** The first release's rule, for its requests: any word with a letter to guess will do. */
export function dealAnyHangman(list: WordList, count: number, seed: Seed): WordRoundSetup[] {
  return shuffledCards(list, seed)
    .filter(({ word, language }) => hasLettersToGuess(word, language))
    .slice(0, count)
    .map((card) => ({ game: 'words', kind: 'hangman', card }));
}
