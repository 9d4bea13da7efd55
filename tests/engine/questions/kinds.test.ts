import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { QUESTION_KINDS, rulesOf } from '@/engine/questions/kinds';
import { answer, attemptsIn, cardsFor, statusOf } from '@/engine/questions/questions';
import { studyEntries } from '@/shared/questions/study-schema';

const list = {
  language: 'en',
  entries: [
    { word: 'otter', hint: 'it floats' },
    { word: 'whale', hint: 'it sings' },
    { word: 'crab', hint: 'it pinches' },
  ],
};

describe.each(QUESTION_KINDS)('%s', (kind) => {
  const cards = cardsFor(list, kind);
  const question = rulesOf(kind).start({ cards: [cards[0]], others: cards, timed: true, seed: 1 });

  test('starts under its own name, with nothing decided', () => {
    expect(question.kind).toBe(kind);
    expect(statusOf(question)).toEqual({ given: null, verdict: null, over: false });
    expect(attemptsIn(question)).toEqual([]);
  });

  test('is saved and read back whole', () => {
    expect(v.parse(studyEntries.question, JSON.parse(JSON.stringify(question)))).toEqual(question);
  });

  test('ignores an empty answer', () => {
    expect(answer(question, { type: 'answer', given: ' ' })).toBe(question);
  });
});
