import { withPlainDigits } from '../digits';

/**
 * No vowel, so that no code spells a word, and nothing that a child could take for something else.
 * There are 23, a prime, so the check catches any one wrong character and any two that are swapped.
 */
const ALPHABET = 'BCDFGHJKMNPRSTVWX346789';

/**
 * With its check character. Whoever has a server's database or a class's link can try codes offline,
 * against all the pupils at once, so the other fourteen are 63 random bits.
 */
const SLIP_CODE_LENGTH = 15;

const checkOf = (body: string): string =>
  ALPHABET.charAt(
    [...body].reduce((sum, character, at) => sum + (at + 1) * ALPHABET.indexOf(character), 0) %
      ALPHABET.length,
  );

/** From 28 random bytes or more. */
export function slipCodeFrom(bytes: Uint8Array): string {
  const body = Array.from({ length: SLIP_CODE_LENGTH - 1 }, (_, at) =>
    ALPHABET.charAt(((bytes[2 * at] ?? 0) * 256 + (bytes[2 * at + 1] ?? 0)) % ALPHABET.length),
  ).join('');
  return body + checkOf(body);
}

/** A code as it was typed, in either case and with any spaces or dashes. Null if it has a slip in it. */
export function readSlipCode(typed: string): string | null {
  const code = withPlainDigits(typed).replace(/[\s-]/g, '').toUpperCase();
  const isWhole =
    code.length === SLIP_CODE_LENGTH && [...code].every((one) => ALPHABET.includes(one));
  return isWhole && code.endsWith(checkOf(code.slice(0, -1))) ? code : null;
}

export const spacedSlipCode = (code: string): string => code.replace(/.{5}(?=.)/g, '$& ');
