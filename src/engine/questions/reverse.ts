import * as v from 'valibot';
import { endingsApart, isAnswer, withoutArticle } from '../marking';
import { entryKey, MAX_TYPED_LENGTH, type Card } from '../study/cards';
import { judgeRecall } from './recall';
import type { QuestionRules } from './rules';
import { typedWord, typedWordRules, UNTYPED } from './typed-word';

/** Its `card` is turned round, so it keeps the `key` of the entry. */
const schema = v.object({ kind: v.literal('reverse'), ...typedWord.entries, key: v.string() });
type Question = v.InferOutput<typeof schema>;

/** A longer meaning is a definition, which nobody could type word for word. */
const MOST_WORDS = 4;

const partsOf = (meaning: string): string[] =>
  meaning.split(/(?:[,;] |[、，；]| ?\/ ?)(?![^()]*\))/).filter(Boolean);

/** Any one of `big, large` will do. In English, so will `run` for `to run` and `dog` for `the dog`. */
function waysToSay(meaning: string, language: string): string[] {
  const parts = partsOf(endingsApart(meaning, language)[0]);
  if (!/^en\b/.test(language)) return parts;
  return parts.flatMap((part) => {
    const bare = withoutArticle(part, language) ?? part.replace(/^to /, '');
    return ['', 'the ', 'a ', 'an ', 'to '].map((start) => start + bare);
  });
}

/** `der Hund, -e` or `le chien (m)` as an answer and its note. */
function noteApart(meaning: string, language: string): Pick<Card, 'word' | 'note'> {
  const [text, endings] = endingsApart(meaning, language);
  const [, start = '', inBrackets] = /^(.+) [([]([^()[\]]+)[)\]]$/.exec(text) ?? [];
  const isNote = start !== '' && isAnswer(start, text, { language });
  const note = [isNote && inBrackets, endings].filter(Boolean).join('; ');
  return { word: isNote ? start : text, ...(note && { note }) };
}

/** The card with its word as the question, and its meaning as the answer. */
export function reversed(card: Card): Card {
  const { word, hint, language, hintLanguage = language, anyAccents, meanings = [] } = card;
  const answer = noteApart(hint ?? '', hintLanguage);
  return {
    ...answer,
    hint: card.note ? `${word} (${card.note})` : word,
    language: hintLanguage,
    hintLanguage: language,
    also: [...waysToSay(hint ?? '', hintLanguage), ...(hint && answer.note ? [hint] : [])],
    synonyms: meanings.flatMap((meaning) => [meaning, ...waysToSay(meaning, hintLanguage)]),
    ...(anyAccents && { anyAccents }),
  };
}

/** Recall the other way: see the word, and type what it means. */
export const reverse = {
  ...typedWordRules<Question>(judgeRecall),
  suits: ({ hint, wrong, language, hintLanguage = language }) =>
    hint !== null &&
    !wrong &&
    hint.length <= MAX_TYPED_LENGTH &&
    /[\p{L}\p{N}]/u.test(hint) &&
    !/\p{Ll}\.$/u.test(endingsApart(hint, hintLanguage)[0]) &&
    partsOf(noteApart(hint, hintLanguage).word).some(
      (part) => part.split(' ').length <= MOST_WORDS,
    ),
  start: ({ cards: [card] }): Question => ({
    ...UNTYPED,
    kind: 'reverse',
    card: reversed(card),
    key: entryKey(card),
  }),
  keyOf: ({ key }) => key,
  prompt: ({ kind }, { letters }) => ({ kind, letters }),
  schema,
  isTest: true,
  alone: true,
} satisfies QuestionRules<Question>;
