import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseFragment } from '@/shared/sharing/link';
import { withVersion, readVersioned } from '@/shared/storage/save-format';
import { damaged, fixture } from '../support/fixtures';

/** Found by their type, so that a new format cannot be forgotten here. */
const modules = Object.entries(import.meta.glob('../../src/**/*.ts'))
  .filter(([path]) =>
    /Format: (Save|Record|Merged)Format</.test(
      readFileSync(new URL(path, import.meta.url), 'utf8'),
    ),
  )
  .map(([, load]) => load());
const formats = (await Promise.all(modules))
  .flatMap(Object.values)
  .filter((exported) => exported?.migrations);

test('every fixture has its format', () => {
  const keys = readdirSync('tests/fixtures/formats').map((name) => name.replace(/-\d+\.json$/, ''));
  expect(new Set(formats.map(({ key }) => key))).toEqual(new Set(keys));
});

/** A photo's fixture holds its bytes as base64. */
function stored(sealed) {
  if (typeof sealed.state?.bytes !== 'string') return sealed;
  const bytes = new Uint8Array(Buffer.from(sealed.state.bytes, 'base64')).buffer;
  return { ...sealed, state: { ...sealed.state, bytes } };
}

describe.each(formats)('$key', (format) => {
  const latest = format.migrations.length + 1;

  test('every version has a fixture, which opens whole', () => {
    for (let version = 1; version <= latest; version++) {
      const sealed = stored(fixture(format.key, version));
      const { status, state } = readVersioned(format, sealed);
      expect([sealed.version, status]).toEqual([version, 'ok']);
      const migrated = format.migrations
        .slice(version - 1)
        .reduce((old, step) => step(old), sealed.state);
      expect(Object.keys(sealed.state)).not.toEqual([]);
      expect(state).toMatchObject(migrated);
      if (format.key.endsWith('-link'))
        expect(parseFragment(format, sealed.fragment)).toEqual(state);
    }
  });

  // An earlier release saves without the fields that it does not know.
  test('no field has been added since its latest version', () => {
    const sealed = stored(fixture(format.key, latest));
    expect(Object.keys(sealed.state)).toEqual(
      expect.arrayContaining(Object.keys(readVersioned(format, sealed).state)),
    );
  });

  test('it is described in the manual', () => {
    expect(readFileSync('docs/formats.md', 'utf8')).toContain(`\`${format.key}\``);
  });

  test('whatever is done to it, what is read needs no second repair', () => {
    // A stray field, since a format with one field of its own survives no damage to that.
    const { version, state: whole } = fixture(format.key, latest);
    const opened = fc
      .sample(damaged({ version, state: { ...whole, stray: [] } }), 300)
      .flatMap((sealed) => readVersioned(format, stored(sealed)).state ?? []);
    expect(opened.length).toBeGreaterThan(0);
    for (const state of opened)
      expect(readVersioned(format, withVersion(format, state))).toEqual({ status: 'ok', state });
  });
});
