import { createHash, hkdfSync } from 'node:crypto';
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { fingerprintOf, fitsFragment, keysOf, seedOf } from '@/shared/boxes/box-keys';
import { openMessage, sealMessage } from '@/shared/boxes/sealing';
import { fixture } from '../../support/fixtures';

const [secret] = fixture('secrets').state.secrets;
const keys = keysOf(seedOf(secret, 'one'));
const other = keysOf(seedOf(secret, 'two'));
const note = { key: 'note', migrations: [], schema: v.object({ text: v.string() }) };
const sealed = sealMessage(note, { text: 'Zoltán' }, keys.publicKey);

test('keys derive as the manual says, so an old backup keeps opening its boxes', () => {
  const derive = (from, info) =>
    Buffer.from(hkdfSync('sha256', Buffer.from(from, 'hex'), '', info, 32)).toString('hex');
  const seed = derive(secret, 'neon-recess seed one');
  const hashOf = (data) => createHash('sha256').update(data).digest('hex');
  expect(keys.token).toBe(derive(seed, 'neon-recess token'));
  expect(Buffer.from(keys.secretKey).toString('hex')).toBe(derive(seed, 'neon-recess key'));
  expect(keys.id).toBe(hashOf(keys.token).slice(0, 32));
  expect(fingerprintOf(keys.publicKey)).toBe(
    hashOf(Buffer.from(keys.publicKey, 'hex')).slice(0, 20),
  );
});

test('any text comes back whole', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (text) => {
      expect(openMessage(note, sealMessage(note, { text }, keys.publicKey), keys)).toEqual({
        text,
      });
    }),
    { numRuns: 15 },
  );
});

test('a message with any one bit changed does not decrypt', () => {
  const bytes = Buffer.from(sealed, 'base64');
  fc.assert(
    fc.property(fc.nat(bytes.length - 1), fc.nat(7), (at, bit) => {
      const changed = bytes.map((byte, index) => (index === at ? byte ^ (1 << bit) : byte));
      expect(openMessage(note, Buffer.from(changed).toString('base64'), keys)).toBe(
        'undecryptable',
      );
    }),
    { numRuns: 30 },
  );
});

test.each([
  ['sealed to another box', sealMessage(note, { text: '' }, other.publicKey), 'undecryptable'],
  ['cut short', sealed.slice(0, 20), 'undecryptable'],
  ['not base64', '<b>', 'undecryptable'],
  ['of the wrong shape', sealMessage(note, { text: 7 }, keys.publicKey), 'damaged'],
  ['huge once unpacked', sealMessage(note, { text: 'a'.repeat(1e6) }, keys.publicKey), 'damaged'],
  [
    'from a later version',
    sealMessage({ ...note, migrations: [String] }, { text: '' }, keys.publicKey),
    'newer',
  ],
])('a message that is %s is not read', (_, message, why) => {
  expect(openMessage(note, message, keys)).toBe(why);
});

test.each([
  ['its own fingerprint', `#${fingerprintOf(keys.publicKey)}`, true],
  ['that, with the full stop of a sentence', `#${fingerprintOf(keys.publicKey)}.`, true],
  ['no fragment', '', true],
  ['another key’s', `#${fingerprintOf(other.publicKey)}`, false],
  ['half of its own', `#${fingerprintOf(keys.publicKey).slice(0, 10)}`, false],
])('a key against a link with %s', (_, fragment, fits) => {
  expect(fitsFragment(keys.publicKey, fragment)).toBe(fits);
});
