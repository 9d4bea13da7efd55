import type { LanguageTag } from './languages';
import { characters, tidy } from './letters';

/** How one spelling is compared with another. */
export interface SpellingRules {
  language: LanguageTag;
  /** Whether a missing or wrong accent is forgiven. */
  anyAccents?: boolean;
  capitalsCount?: boolean;
}

export interface MarkedLetter {
  text: string;
  differs: boolean;
}

/** Latin, Greek and Cyrillic accents, and Hebrew and Arabic vowel points. й is a letter of its own. */
const ACCENTS = /(и\u0306)|[\u0300-\u036f]|[\u05b0-\u05bc]|[\u064b-\u0652]/giu;

/** Normalises the characters that differ from one keyboard to another. */
function asTyped(text: string, { anyAccents }: SpellingRules): string {
  const plain = text
    .replace(/[’‘ʼ`´′]/g, "'")
    .replace(/\p{Pd}/gu, '-')
    .replace(/\p{Cf}/gu, '');
  return tidy(anyAccents ? plain.normalize('NFD').replace(ACCENTS, '$1') : plain);
}

/** A key shared by all ways of typing one spelling. */
export function spellingKey(text: string, rules: SpellingRules): string {
  return asTyped(text.toLocaleLowerCase(rules.language), rules).replaceAll('ς', 'σ');
}

export function isSameSpelling(one: string, other: string, rules: SpellingRules): boolean {
  // Capitals lose something in some languages: STRASSE is Straße, and ΝΕΡΟ is νερό.
  const isInCapitals = (text: string, of: string): boolean =>
    asTyped(text, rules) === asTyped(of.toLocaleUpperCase(rules.language), rules);
  return (
    spellingKey(one, rules) === spellingKey(other, rules) ||
    isInCapitals(one, other) ||
    isInCapitals(other, one)
  );
}

/** Both spellings, with every letter marked that is not in the longest run that they share in order. */
export function markDifference(
  typed: string,
  right: string,
  rules: SpellingRules,
): Record<'typed' | 'right', MarkedLetter[]> {
  const lettersOf = (text: string): (MarkedLetter & { key: string })[] =>
    characters(tidy(text)).map((letter) => ({
      text: letter,
      key: spellingKey(letter, rules),
      differs: true,
    }));
  const [a, b] = [lettersOf(typed), lettersOf(right)];
  // How many letters the two share from each pair of places onwards.
  const shared = new Map<string, number>();
  const from = (i: number, j: number): number => shared.get(`${i} ${j}`) ?? 0;
  for (let i = a.length - 1; i >= 0; i--)
    for (let j = b.length - 1; j >= 0; j--)
      shared.set(
        `${i} ${j}`,
        a[i]?.key === b[j]?.key ? from(i + 1, j + 1) + 1 : Math.max(from(i + 1, j), from(i, j + 1)),
      );

  for (let [i, j] = [0, 0]; i < a.length && j < b.length;) {
    const [mine, theirs] = [a[i], b[j]];
    if (mine && mine.key === theirs?.key) {
      mine.differs = theirs.differs = false;
      [i, j] = [i + 1, j + 1];
    } else if (from(i + 1, j) >= from(i, j + 1)) i++;
    else j++;
  }
  return { typed: a, right: b };
}

/** The small letters in these words that A to Z cannot type, in order. Only scripts with case. */
export function specialLetters(words: string[], language: LanguageTag): string[] {
  const letters = new Set(words.flatMap((word) => characters(word.toLocaleLowerCase(language))));
  return [...letters]
    .filter((letter) => /^\p{Ll}/u.test(letter) && !/^[a-z]$/.test(letter))
    .sort(new Intl.Collator(language).compare);
}
