import type { LanguageTag } from './languages';
import { characters, tidy } from './letters';
import { NO_IDEA } from './rounds/typed';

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
const SPANISH_ACCENTS = new RegExp(ACCENTS.source.replace('(', '(n\\u0303|'), 'giu');
/** Letters with a stroke, which Unicode does not take apart, each before its plain letter. */
const STROKES = 'łlŁLøoØOđdĐDħhĦHŧtŦTıi';
const STRESS_MARK = /([аеёиоуыэюяіїє])\u0301/giu;
/** In these, æ is a letter and not a ligature. */
const HAS_AE = /^(da|nb|nn|no|is|fo)\b/;

const LOOKALIKES: [RegExp, string][] = [
  [/[’‘ʼ`´′]/g, "'"],
  [/[“”„«»″]/g, '"'],
  [/[\p{Pd}−]/gu, '-'],
  [/[⁄∕]/g, '/'],
  [/×/g, 'x'],
  [/œ/g, 'oe'],
  [/Œ/g, 'Oe'],
  [/\p{Cf}/gu, ''],
];

const withoutLookalikes = (text: string): string =>
  LOOKALIKES.reduce((all, [from, to]) => all.replace(from, to), text);

function withoutAccents(text: string, language: LanguageTag): string {
  return text
    .normalize('NFD')
    .replace(/^es\b/.test(language) ? SPANISH_ACCENTS : ACCENTS, '$1')
    .replace(/[łŁøØđĐħĦŧŦı]/g, (letter) => STROKES.charAt(STROKES.indexOf(letter) + 1));
}

/** Takes out what a keyboard chose, or has no key for. A power stays one: x² is x^2. */
export function asTyped(text: string, { language, anyAccents }: SpellingRules): string {
  const marked = withoutLookalikes(text).replace(/[⁰¹²³⁴-⁹⁺⁻ⁿ]+/g, '^$&');
  let plain = withoutLookalikes(marked.normalize('NFKC')).replace(STRESS_MARK, '$1');
  if (!HAS_AE.test(language)) plain = plain.replaceAll('æ', 'ae').replaceAll('Æ', 'Ae');
  return tidy(anyAccents ? withoutAccents(plain, language) : plain);
}

/** A key shared by all ways of typing one spelling. */
export function spellingKey(text: string, rules: SpellingRules): string {
  if (rules.capitalsCount) return asTyped(text, rules);
  return asTyped(text.toLocaleLowerCase(rules.language), rules).replaceAll('ς', 'σ');
}

export function isSameSpelling(one: string, other: string, rules: SpellingRules): boolean {
  // Capitals lose something in some languages: STRASSE is Straße, and ΝΕΡΟ is νερό.
  const isInCapitals = (text: string, of: string): boolean =>
    !rules.capitalsCount &&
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

/** The letters in these words that A to Z cannot type, in order. Only scripts with case. */
export function specialLetters(
  words: string[],
  { language, capitalsCount }: SpellingRules,
): string[] {
  const letters = words.flatMap((word) =>
    characters(capitalsCount ? word : word.toLocaleLowerCase(language)),
  );
  return [...new Set(letters)]
    .filter((letter) => /^[\p{Ll}\p{Lu}]/u.test(letter) && !/^[a-z]$/i.test(letter))
    .sort(new Intl.Collator(language).compare);
}

/** Every character of an answer that a plain keyboard lacks, so that anyone can copy it. */
export function keysToCopy(answer: string): string[] {
  return [...new Set(characters(answer))].filter((character) => !/^[\s!-~]$/.test(character));
}

/** Whether it was a try at this spelling, and not another word, so that marking its letters can help. */
export function isNearMiss(typed: string, right: SpellingRules & { word: string }): boolean {
  const marked = markDifference(typed, right.word, right);
  return (
    marked.right.filter(({ differs }) => !differs).length * 3 >= marked.typed.length &&
    typed !== NO_IDEA
  );
}
