import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSlipCode, slipCodeFrom, spacedSlipCode } from '@/engine/people/slip-code';

const codes = fc.uint8Array({ minLength: 32, maxLength: 32 }).map(slipCodeFrom);

test('a code is read as it is printed, in either case', () =>
  fc.assert(
    fc.property(codes, (code) => {
      expect(readSlipCode(` ${spacedSlipCode(code).toLowerCase()}`)).toBe(code);
    }),
  ));

test('no one wrong key, swap of two characters or dropped character makes another code', () =>
  fc.assert(
    fc.property(
      codes,
      fc.nat(14),
      fc.nat(14),
      fc.constantFrom(...'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789'),
      (code, at, other, key) => {
        const slips = [
          [...code].with(at, key),
          [...code].with(at, code[other]).with(other, code[at]),
          [...code].toSpliced(at, 1),
        ].map((characters) => characters.join(''));
        for (const slip of slips) expect(readSlipCode(slip)).toBe(slip === code ? code : null);
      },
    ),
    { numRuns: 2000 },
  ));
