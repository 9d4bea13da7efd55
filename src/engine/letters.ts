import { factsOf, type Language } from './languages';
import type { KeyLayout } from './settings';

/** The label of a key: one upper-case letter of an alphabet. */
export type Letter = string;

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
  return factsOf(alphabet)
    .keys[layout].split(' ')
    .map((row) => [...row]);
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
  const upper = lower.toUpperCase();
  if (/^\p{L}$/u.test(upper) && factsOf(alphabet).keys.alphabetical.includes(upper)) return upper;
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

/** Of a person, a class or a pack. */
export const MAX_NAME_LENGTH = 80;
