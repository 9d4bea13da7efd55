import type { LanguageTag } from '../languages';
import { characters, keyRows, slotText, suitsKeys } from '../letters';

/**
 * The scripts whose letters can stand one to a square, each with common letters for the empty
 * squares. Chinese characters are whole words, and Hindi or Thai writes its vowels round a consonant.
 */
const SCRIPTS: [RegExp, string][] = [
  [/\p{sc=Latn}/u, 'ABCDEFGHILMNOPRSTU'],
  [/\p{sc=Cyrl}/u, 'АБВГДЕЖЗКЛМНОПРСТУ'],
  [/\p{sc=Grek}/u, 'ΑΒΓΔΕΗΘΙΚΛΜΝΟΠΡΣΤΥ'],
  [/\p{sc=Armn}/u, 'ԱԲԳԴԵԹԻԼԿՀՄՆՈՊՍՏՐՔ'],
  [/\p{sc=Geor}/u, 'აბგდევთიკლმნოპრსტუ'],
  [/\p{sc=Hebr}/u, 'אבגדהוחיכלמנסעפקרשת'],
  [/\p{scx=Arab}/u, 'ابتجحدرزسشعفقلمنهو'],
  [/\p{scx=Hira}/u, 'あいうえおかきくさしたてなのはまやら'],
  [/\p{scx=Kana}/u, 'アイウエオカキクサシタテナノハマヤラ'],
];

/** Scripts that print a lone letter without its marks, and Arabic's stroke that only stretches one. */
const UNMARKED = /^[\p{sc=Grek}\p{scx=Arab}\p{sc=Hebr}]/u;
const TATWEEL = 'ـ';

function squareOf(character: string, language: LanguageTag): string {
  // Georgian has capitals in Unicode, which its readers do not use.
  if (/\p{sc=Geor}/u.test(character)) return character;
  const letter = /\p{sc=Grek}/u.test(character) ? character.normalize('NFD') : character;
  return slotText(UNMARKED.test(letter) ? letter.charAt(0) : letter, language);
}

/** A word's squares: capitals, without spaces or punctuation. Null if its script has no such form. */
export function gridLettersOf(word: string, language: LanguageTag): string[] | null {
  const letters = characters(word.replaceAll(TATWEEL, '')).filter((one) =>
    /^[\p{L}\d]/u.test(one.replace(/[ʻʼ]/, '')),
  );
  const stands = (letter: string): boolean =>
    /\d/.test(letter) || SCRIPTS.some(([script]) => script.test(letter));
  return letters.every(stands) ? letters.map((letter) => squareOf(letter, language)) : null;
}

/** What fills the empty squares. It has the words' own letters, so that an É gives nothing away. */
export function fillersFor(words: string[][], language: LanguageTag): string[] {
  const own = words.flat();
  const text = own.join('');
  const common = SCRIPTS.flatMap(([script, letters]) => (script.test(text) ? [...letters] : []));
  return [
    ...own,
    ...(suitsKeys(text, language) ? keyRows(language, 'alphabetical').flat() : common),
  ];
}
