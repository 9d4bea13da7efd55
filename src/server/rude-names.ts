import { fold } from '@/engine/letters';
import { rudeWords } from '@/engine/rude-words';
import { profanity } from '@/protocol/child-safe';
import { hasRudePhrase } from './rude-phrases';

/** Matches any of the words, however far their letters are stretched. */
const anyOf = (words: string[]): string =>
  `(?:${words.join('|').replaceAll('*', '').replace(/[a-z]/g, '$&+')})`;

const ANYWHERE = new RegExp(anyOf(rudeWords(['inNoName'])));
const ALONE = new RegExp(`^${anyOf(rudeWords(['swearing', 'unsplit']))}s?$`);

/** People are called these, whatever else they mean. A host can still remove a joker. */
const REAL_NAMES = new Set(
  'dick dicks fanny kike dyke dykes cumming cummings semen bich fu dildora abbos elcock lacock'.split(
    ' ',
  ),
);

/** What may follow an English swear word and leave it one. */
const ENDING = /^(|e?s|.?ers?|.?ing|.?ed|.?y|head|face|hole|bag|lord)$/;

const DISGUISES: Partial<Record<string, string>> = {
  ...{ 0: 'o', 1: 'i', 3: 'e', 4: 'a', 5: 's', 7: 't' },
  ...{ '@': 'a', $: 's', '!': 'i' },
};

/** Two words that are a name, though they would be rude as one. */
const REAL_PAIRS = /\b(anu s|pen e|na zi|shi t(?=\.)|cu m|ca ca|de cock)\b/g;

/** The words of a name, read both with its digits as letters (`sh1t`) and without (`shit99`). */
function readingsOf(name: string): string[][] {
  const plain = fold(name);
  const spaced = fold(name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' '));
  const joined = plain.replace(/(?<=\b\w)\W+(?=\w\b)/g, '');
  return [plain, spaced, joined]
    .flatMap((text) => [text, text.replace(/./g, (sign) => DISGUISES[sign] ?? sign)])
    .map((text) => text.replace(REAL_PAIRS, 'name').match(/[a-z*]+/g) ?? []);
}

function isSwearWord(word: string): boolean {
  return profanity
    .getAllMatches(word)
    .some(({ startIndex, endIndex }) => startIndex === 0 && ENDING.test(word.slice(endIndex + 1)));
}

/** Short ones are kept, since they may be the first half of something else. */
const isUnknown = (word: string): boolean => word.length <= 4 || !REAL_NAMES.has(word);

function isRudeWord(word: string): boolean {
  return !REAL_NAMES.has(word) && (ANYWHERE.test(word) || ALONE.test(word) || isSwearWord(word));
}

/**
 * Screens a name in English and Spanish. Unlike `isFitForChildren`, it errs towards accepting:
 * a child called Yamashita or Analía must not be told that their name is rude.
 */
export function isRudeName(typed: string): boolean {
  // Turns wide, circled and other fancy letters into plain ones.
  const name = typed.normalize('NFKC');
  // Folding takes the tilde off, and a cone is harmless.
  if (/\bcoño/i.test(name)) return true;
  const withoutSigns = fold(name).replace(/[^a-z ]/g, '');
  if (withoutSigns.split(' ').some((word) => isUnknown(word) && ANYWHERE.test(word))) return true;
  return readingsOf(name).some(
    (words) => words.some(isRudeWord) || hasRudePhrase(words.filter(isUnknown)),
  );
}
