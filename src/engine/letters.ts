import type { LanguageTag } from './languages';
import type { KeyLayout } from './settings';

/** The label of a key: one upper-case letter of an alphabet. */
export type Letter = string;

/** Latin letters that Unicode does not decompose, each with its nearest key. */
const NEAREST_KEYS: Partial<Record<string, Letter>> = {
  ø: 'O',
  œ: 'O',
  ł: 'L',
  đ: 'D',
  ð: 'D',
  ı: 'I',
  ß: 'S',
  æ: 'A',
  þ: 'T',
};

/** A space starts a new row. */
type Layouts = Record<KeyLayout, string>;

const LATIN: Layouts = {
  alphabetical: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ',
  qwerty: 'QWERTYUIOP ASDFGHJKL ZXCVBNM',
};
/** Any other keyboard is put in order by `Intl`, whose first use is too slow for the first word. */
const LAYOUTS: Partial<Record<LanguageTag, Layouts>> = {
  en: LATIN,
  es: { alphabetical: 'ABCDEFGHIJKLMNÑOPQRSTUVWXYZ', qwerty: 'QWERTYUIOP ASDFGHJKLÑ ZXCVBNM' },
};
/** The letters that every Cyrillic alphabet below has. */
const CYRILLIC = 'АБВГДЕЖЗКЛМНОПРСТУФХЦЧШ';

/**
 * The letters that a language counts as its own, beyond A to Z or the Cyrillic above. Any other
 * accent is revealed by its plain letter, so French, Italian or Portuguese needs no row.
 */
const OWN_LETTERS: Partial<Record<LanguageTag, string>> = {
  az: 'ÇĞİÖŞÜƏ',
  be: 'ЙЬЮЯЁЫЭІЎ',
  bg: 'ИЙЬЮЯЩЪ',
  bs: 'ČŠŽĆĐ',
  cs: 'ČŠŽŘ',
  da: 'ÆØÅ',
  de: 'ÄÖÜß',
  el: 'ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ',
  es: 'Ñ',
  et: 'ÄÖÜÕŠŽ',
  fi: 'ÄÖÅ',
  hr: 'ČŠŽĆĐ',
  hu: 'ÖÜŐŰ',
  is: 'ÐÞÆÖ',
  lt: 'ČŠŽŪĄĘĖĮŲ',
  lv: 'ČŠŽŪĀĒĢĪĶĻŅ',
  mk: 'ИЈЉЊЏЃЅЌ',
  nb: 'ÆØÅ',
  pl: 'ĄĘĆŁŃÓŚŹŻ',
  ro: 'ĂÂÎȘȚ',
  ru: 'ИЙЬЮЯЩЪЁЫЭ',
  sk: 'ČŠŽ',
  sl: 'ČŠŽ',
  sr: 'ИЈЉЊЏЂЋ',
  sv: 'ÄÖÅ',
  tr: 'ÇĞİÖŞÜ',
  uk: 'ИЙЬЮЯЩҐЄІЇ',
};

/** Serbian in Latin letters is written as Croatian is. */
const ownLetters = (alphabet: LanguageTag): string =>
  OWN_LETTERS[alphabet.replace('sr-Latn', 'hr').replace(/-.*/, '')] ?? '';

/** In no order. Greek and Cyrillic follow Latin in Unicode, so a first letter tells the script. */
function keysOf(alphabet: LanguageTag): string {
  const own = ownLetters(alphabet);
  return (own < 'Α' ? LATIN.alphabetical : own > 'Ω' ? CYRILLIC : '') + own;
}

/** Greek and Cyrillic keys are in alphabetical order, whatever the layout. */
export function keyRows(alphabet: LanguageTag, layout: KeyLayout): Letter[][] {
  const keys = keysOf(alphabet);
  const rows =
    LAYOUTS[alphabet]?.[layout] ??
    (layout === 'qwerty' && keys.includes('Q')
      ? `${LATIN.qwerty} ${ownLetters(alphabet)}`.trim()
      : [...keys].sort(new Intl.Collator(alphabet).compare).join(''));
  return rows.split(' ').map((row) => [...row]);
}

/** Splits text into characters as a reader counts them: an accent stays with its letter. */
export function characters(text: string): string[] {
  return text.normalize('NFC').match(/\P{M}\p{M}*/gu) ?? [];
}

/** The key that reveals a character, or null for anything else, which is shown from the start. */
export function keyFor(character: string, alphabet: LanguageTag): Letter | null {
  if (alphabet === 'en' && /^[A-Za-z]$/.test(character)) return character.toUpperCase();
  if (characters(character).length !== 1) return null;
  const keys = keysOf(alphabet);
  // Small letters first, so that ẞ is ß. I and İ stay as they are, as Turkish tells them apart.
  const whole = character.normalize('NFC').replace(/[^Iİ]/u, (one) => one.toLowerCase());
  const base = whole.normalize('NFD').charAt(0);
  for (const letter of [whole.charAt(0), base, NEAREST_KEYS[base] ?? base]) {
    const key = slotText(letter, alphabet);
    if (keys.includes(key)) return key;
  }
  return null;
}

export function hasLettersToGuess(answer: string, alphabet: LanguageTag): boolean {
  return (
    (alphabet === 'en' && /^[A-Za-z]/.test(answer)) ||
    characters(answer).some((character) => keyFor(character, alphabet) !== null)
  );
}

/** Whether most of a word's letters have keys. In `T恤` there is one, but nothing to play for. */
export function suitsKeys(word: string, alphabet: LanguageTag): boolean {
  const letters = word.normalize('NFC').match(/\p{L}/gu) ?? [];
  return letters.filter((letter) => keyFor(letter, alphabet)).length * 2 > letters.length;
}

/** A character as its slot shows it: in upper case, unless that would make two of it (ß). */
export function slotText(character: string, alphabet: LanguageTag): string {
  if (character === 'i' && ownLetters(alphabet).includes('İ')) return 'İ';
  const upper = character.toUpperCase().normalize('NFC');
  return characters(upper).length === 1 ? upper : character;
}

/** Text with case and Latin accents taken out, for comparing. Other scripts keep their marks. */
export function fold(text: string): string {
  return text
    .normalize('NFC')
    .replace(/\P{ASCII}\p{M}*|[a-z]\p{M}+/giu, (character) => keyFor(character, 'en') ?? character)
    .toLowerCase();
}

/** The words of a text, folded. */
export function wordsIn(text: string): string[] {
  return fold(text).match(/[\p{L}\p{M}\d]+/gu) ?? [];
}

export function tidy(text: string): string {
  return text.normalize('NFC').replace(/\s+/g, ' ').trim();
}

/** The limit for the name of a person, a class or a pack. */
export const MAX_NAME_LENGTH = 80;

/** The first letter that has a key, as its slot would show it. */
export function firstLetterOf(word: string, alphabet: LanguageTag): string {
  return slotText(
    characters(word).find((character) => keyFor(character, alphabet)) ?? '',
    alphabet,
  );
}
