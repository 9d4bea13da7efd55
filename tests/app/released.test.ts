import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseFragment } from '../../src/formats/link';
import { seal, unseal } from '../../src/formats/save';
import { damaged, fixture } from '../support/fixtures';

/** Found by their shape, so that a new format cannot be forgotten here. */
const formats = Object.values(import.meta.glob('../../src/formats/**/*.ts', { eager: true }))
  .flatMap(Object.values)
  .filter((exported) => exported?.migrations);

function stored(key, version) {
  const sealed = fixture(key, version);
  if (key !== 'photos') return sealed;
  const bytes = new Uint8Array(Buffer.from(sealed.state.bytes, 'base64')).buffer;
  return { ...sealed, state: { ...sealed.state, bytes } };
}

describe.each(formats)('$key', (format) => {
  const latest = format.migrations.length + 1;

  test('every version has a fixture, which opens whole', () => {
    for (let version = 1; version <= latest; version++) {
      const sealed = stored(format.key, version);
      const { status, state } = unseal(format, sealed);
      expect([sealed.version, status]).toEqual([version, 'ok']);
      if (version === latest) expect(state).toMatchObject(sealed.state);
      if (sealed.fragment) expect(parseFragment(format, sealed.fragment)).toEqual(state);
    }
  });

  test('it is described in the manual', () => {
    expect(readFileSync('docs/formats.md', 'utf8')).toContain(`\`${format.key}\``);
  });

  test('whatever is done to it, what is read needs no second repair', () => {
    fc.assert(
      fc.property(damaged(fixture(format.key, latest)), (sealed) => {
        const { state } = unseal(format, sealed);
        if (state) expect(unseal(format, seal(format, state))).toEqual({ status: 'ok', state });
      }),
    );
  });
});
