import fc from 'fast-check';
import { expect, test } from 'vitest';
import { statusOf } from '@/engine/questions/questions';
import { dealWordRounds, ROOM_WAYS } from '@/engine/room/words/word-deal';
import { wordRules } from '@/engine/room/words/word-rules';
import { entryKey, withDistinctKeys } from '@/engine/study/cards';
import { cardsOfWay, outcomesOf, study } from '@/engine/study/study';

const LONG = 'The air inside it is warmer, and so less dense than the air all round it';
const SCIENCE = {
  language: 'en',
  entries: withDistinctKeys([
    { word: 'False', hint: 'Bats are birds.', wrong: ['True'] },
    { word: 'False', hint: 'Glass conducts.', wrong: ['True'] },
    { word: 'ampere', hint: 'The unit of current?', wrong: ['ohm', 'volt', 'watt'] },
    { word: 'iron', hint: 'Which rusts: gold, iron or tin?', wrong: ['gold', 'tin'] },
    { word: '100', hint: 'Water boils at?', wrong: ['0', '50'] },
    { word: LONG, hint: 'Why does a balloon rise?', wrong: ['Magic', 'Wind'] },
    { word: 'lens', hint: '', image: { id: 'a', description: 'A curved glass' } },
  ]),
};
const GERMAN = {
  language: 'de',
  hintLanguage: 'en',
  entries: withDistinctKeys([
    { word: 'die Katze', hint: 'cat', note: '-n' },
    { word: 'das Auto', hint: 'car' },
    { word: 'der Wagen', hint: 'car' },
    { word: 'groß', hint: 'big, large' },
    { word: 'das Schloss', hint: 'castle' },
    { word: 'das Schloss', hint: 'lock' },
    { word: 'laufen', hint: 'to run' },
  ]),
};
const begin = (list, way, words, seed = 1) =>
  study.start({ id: 'a', way, list, words, timed: false, seed });
const say = (game, given) => study.reduce(game, { type: 'answer', given });

test.each([
  ['quiz', ['False', 'False', 'ampere', 'iron', '100', LONG]],
  ['recall', ['ampere', '100', 'lens']],
  ['spell', ['ampere', 'lens']],
  ['hangman', ['ampere', 'lens']],
  ['match', ['ampere', '100']],
  ['reverse', []],
  ['practice', ['False', 'False', 'ampere', 'iron', '100', LONG, 'lens']],
])('%s takes the entries that suit it', (way, words) =>
  expect(cardsOfWay(SCIENCE, way).map(({ word }) => word)).toEqual(words),
);

test('a quiz offers her choices alone, whether it is played alone or in a room', () =>
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom('quiz', 'pick'), (seed, way) => {
      const inRoom = dealWordRounds(SCIENCE, way, 50, seed).map(
        (round) => wordRules.start({ ...round, players: [1], seconds: null }).blank,
      );
      const alone = SCIENCE.entries
        .slice(0, 6)
        .map((entry) => begin(SCIENCE, 'quiz', [entryKey(entry)], seed).question);
      expect(inRoom).toHaveLength(6);
      for (const { card, options } of [...inRoom, ...alone]) {
        expect(card.hint).not.toBeNull();
        expect([...options].sort()).toEqual([card.word, ...card.wrong].sort());
        if (card.word === 'False') expect(options).toEqual(['True', 'False']);
      }
    }),
  ));

test.each([
  ['recall', 'die Katze', ['die Katze'], 'right'],
  ['recall', 'die Katze', ['Katze'], null],
  ['recall', 'die Katze', ['Katze', 'die Katze'], 'right'],
  ['recall', 'die Katze', ['Katze', 'Katze'], 'wrong'],
  ['recall', 'die Katze', ['der Katze'], 'wrong'],
  ['spell', 'die Katze', ['Katze', 'die Katze'], 'right'],
  ['recall', 'das Auto', ['der Wagen'], 'close'],
  ['spell', 'das Auto', ['der Wagen'], 'wrong'],
  ['reverse', 'groß', ['large'], 'right'],
  ['reverse', 'groß', ['groß'], 'wrong'],
  ['reverse', 'laufen', ['run'], 'right'],
  ['reverse', 'die Katze', ['the cat'], 'right'],
  ['reverse', 'das Schloss', ['lock'], 'close'],
])('%s of %s: %j is %s', (way, word, answers, verdict) =>
  expect(statusOf(answers.reduce(say, begin(GERMAN, way, [word])).question).verdict).toBe(verdict),
);

test.each([
  ['de', 'der Hund, -e', 'der Hund', '-e'],
  ['de', 'der Garten,¨-', 'der Garten', '¨-'],
  ['de', 'warten auf (+ Akk.)', 'warten auf', '+ Akk.'],
  ['fr', 'le chien (m)', 'le chien', 'm'],
  ['fr', 'chien, m.', 'chien', 'm.'],
  ['en', 'perish, die', 'perish, die', undefined],
])('in reverse, the grammar of %s %j is a note', (hintLanguage, hint, word, note) => {
  const list = { language: 'es', hintLanguage, entries: [{ word: 'algo', hint }] };
  const game = begin(list, 'reverse');
  const verdictOn = (given) => statusOf(say(game, given).question).verdict;
  expect([game.question.card.word, game.question.card.note]).toEqual([word, note]);
  expect([word, hint, note ?? 'x'].map(verdictOn)).toEqual(['right', 'right', 'wrong']);
});

test('an ending that was saved as part of an answer is not marked', () => {
  const list = { language: 'de', entries: [{ word: 'die Tür, -en', hint: 'door' }] };
  expect(statusOf(say(begin(list, 'recall'), 'die Tür').question).verdict).toBe('right');
});

test('Spell tells words that sound alike apart, by a hint that is shown or else said', () => {
  const entries = [
    { word: 'there', hint: 'In that place' },
    { word: 'their', hint: 'The dogs wag their tails.' },
  ];
  const ask = (word) => study.view(begin({ language: 'en', entries }, 'spell', [word])).question;
  expect(ask('there').clue.hint).toBe(entries[0].hint);
  expect(ask('their')).toMatchObject({ clue: { hint: null }, card: { sentence: entries[1].hint } });
});

test('in a room, a first try that is sent twice leaves the second', () => {
  const setup = dealWordRounds(GERMAN, 'recall', 50, 1).find(
    ({ card }) => card.word === 'die Katze',
  );
  const send = (round, given) => wordRules.reduce(round, { type: 'answer', given, id: 1, at: 0 });
  const tried = ['Katze', 'Katze'].reduce(
    send,
    wordRules.start({ ...setup, players: [1], seconds: null }),
  );
  expect(wordRules.view(tried, 1).round).toMatchObject({ firstTry: 'Katze', given: null });
  expect(wordRules.view(send(tried, 'die Katze'), 1).round).toMatchObject({
    right: true,
    note: '-n',
  });
});

test('every way asks each of its entries, counts up to its total, and keeps the answer back', () =>
  fc.assert(
    fc.property(
      fc.constantFrom(
        [SCIENCE, 'quiz'],
        [SCIENCE, 'recall'],
        [SCIENCE, 'practice'],
        [GERMAN, 'recall'],
        [GERMAN, 'reverse'],
        [GERMAN, 'both-ways'],
        [GERMAN, 'practice'],
      ),
      fc.nat(),
      ([list, way], seed) => {
        let game = begin(list, way, undefined, seed);
        while (game.question) {
          const { question, done, total } = study.view(game);
          expect(done).toBeLessThan(total);
          if (question.prompt.kind !== 'spell') expect(question.card).toBeNull();
          game = study.reduce(say(game, game.question.card.word), { type: 'next' });
        }
        expect(study.view(game).done).toBe(study.view(game).total);
        expect(outcomesOf(game)).toEqual(
          cardsOfWay(list, way).map((card) => ({
            word: entryKey(card),
            grade: 'first',
            wrong: [],
          })),
        );
      },
    ),
  ));

test.each(ROOM_WAYS)('a room that plays %s tells its questions apart', (way) => {
  const keys = dealWordRounds(GERMAN, way, 50, 3).map(({ card }) => `${card.word} ${card.hint}`);
  expect(new Set(keys).size).toBe(keys.length);
  expect(keys.length).toBeGreaterThan(4);
});

test('an entry keeps its key when others with its answer come and go', () => {
  const [, second, third] = withDistinctKeys(['a', 'b', 'c'].map((hint) => ({ word: 'No', hint })));
  const later = withDistinctKeys([
    { word: 'No', hint: 'd' },
    { word: 'No', hint: 'e' },
    second,
    third,
  ]);
  expect(later.slice(2)).toEqual([second, third]);
  expect(new Set(later.map(entryKey)).size).toBe(4);
});
