import type { KeyLayout, Language } from './settings';

/** The label of a key: one upper-case letter of an alphabet. */
export type Letter = string;

/** Each alphabet as its keys are laid out. A space starts a new row. */
const KEYS: Record<Language, Record<KeyLayout, string>> = {
  en: { alphabetical: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', qwerty: 'QWERTYUIOP ASDFGHJKL ZXCVBNM' },
  es: { alphabetical: 'ABCDEFGHIJKLMNÑOPQRSTUVWXYZ', qwerty: 'QWERTYUIOP ASDFGHJKLÑ ZXCVBNM' },
};

/** Latin letters that Unicode does not decompose, each with its nearest key. */
const NEAREST: Partial<Record<string, Letter>> = {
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

export function keyRows(alphabet: Language, layout: KeyLayout): Letter[][] {
  return KEYS[alphabet][layout].split(' ').map((row) => [...row]);
}

/** Splits text into characters as a reader counts them: an accent stays with its letter. */
export function characters(text: string): string[] {
  return text.normalize('NFC').match(/\P{M}\p{M}*/gu) ?? [];
}

/** The key that reveals a character, or null for anything else, which is shown from the start. */
export function keyFor(character: string, alphabet: Language): Letter | null {
  if (/^[A-Za-z]$/.test(character)) return character.toUpperCase();
  if (characters(character).length !== 1) return null;
  const lower = character.normalize('NFC').toLowerCase();
  if (lower === 'ñ' && KEYS[alphabet].alphabetical.includes('Ñ')) return 'Ñ';
  const base = lower.normalize('NFD').charAt(0);
  return /[a-z]/.test(base) ? base.toUpperCase() : (NEAREST[base] ?? null);
}

export function hasLettersToGuess(answer: string, alphabet: Language): boolean {
  return (
    /^[A-Za-z]/.test(answer) ||
    characters(answer).some((character) => keyFor(character, alphabet) !== null)
  );
}

/** A character as its slot shows it: in upper case, unless that would make two of it (ß). */
export function shownAs(character: string): string {
  const upper = character.toUpperCase().normalize('NFC');
  return characters(upper).length === 1 ? upper : character;
}

/** Text with case and Latin accents taken out, for comparing. Other scripts keep their marks. */
export function fold(text: string): string {
  return characters(text)
    .map((character) => keyFor(character, 'en') ?? character)
    .join('')
    .toLowerCase();
}
