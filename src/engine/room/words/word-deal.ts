import { rulesOf } from '../../questions/kinds';
import { decoysFor } from '../../questions/pick';
import { reversed } from '../../questions/reverse';
import { randomBelow, shuffle, type Seed } from '../../random';
import { specialLetters } from '../../spelling';
import { withRelatives, type WordList } from '../../study/cards';
import { shuffledCards } from '../deal-cards';
import { hasChoices, type WordRoundSetup } from './word-round';

export const ROOM_WAYS = [
  'hangman',
  'spell',
  'recall',
  'reverse',
  'quiz',
  'unscramble',
  'pick',
  'mix',
] as const;
export type RoomWay = (typeof ROOM_WAYS)[number];

/** From recognising a word to spelling it unaided. */
const MIX = ['pick', 'unscramble', 'hangman', 'spell'] as const;

/** How many of a list's words are looked at for the decoys of each, so that a long list is quick. */
const DECOY_POOL = 12;

/** Up to `count` different words that the way suits. A mix takes the four ways in turn. */
export function dealWordRounds(
  list: WordList,
  way: RoomWay,
  count: number,
  seed: Seed,
): WordRoundSetup[] {
  const cards = shuffledCards(list, seed);
  const words = cards.map(({ word, hint }) => (way === 'reverse' ? (hint ?? '') : word));
  const letters = specialLetters(words, list);
  const rounds: WordRoundSetup[] = [];
  const asked = new Set<string>();

  for (const [at, card] of cards.entries()) {
    if (rounds.length === count) break;
    const others = [...cards.slice(at + 1, at + DECOY_POOL), ...cards.slice(0, DECOY_POOL)];
    const turn = rounds.length % MIX.length;
    const kinds = way === 'mix' ? [...MIX.slice(turn), ...MIX] : [way];
    const kind = kinds.find((one) => rulesOf(one).suits(card, others));
    if (!kind) continue;
    if (!rulesOf(kind).asksEachQuestion && asked.has(card.word)) continue;
    asked.add(card.word);
    const round: WordRoundSetup = {
      game: 'words',
      kind: kind === 'reverse' ? 'recall' : kind,
      card,
      seed: randomBelow(1, seed + at)[1],
    };
    if (round.kind === 'spell' || round.kind === 'recall') round.letters = letters;
    if (round.kind === 'unscramble' || round.kind === 'recall')
      round.card = withRelatives([card], list)[0] ?? card;
    if (kind === 'reverse') round.card = reversed(round.card);
    if (hasChoices(round.kind))
      round.decoys = shuffle(decoysFor(card, others), seed + at)[0].slice(0, 3);
    rounds.push(round);
  }
  return rounds;
}
