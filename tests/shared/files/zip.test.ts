import fc from 'fast-check';
import { strToU8, Zip, ZipDeflate, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { Refusal } from '@/shared/files/refusal';
import { listZip } from '@/shared/files/zip';
import { WRITTEN_BY } from './written-by';

const TEXT = 'hello '.repeat(50);
/** Where the fields of a record in the central directory are. */
const FIELD = { flags: 8, method: 10, crc: 16, packedSize: 20, size: 24, offset: 42 };

async function contents(bytes: Uint8Array, maxBytes = 2 ** 20) {
  const files: Record<string, string> = {};
  for (const { path, read } of await listZip(new Blob([bytes]))) {
    files[path] = new TextDecoder().decode(await read(maxBytes, 'photo-too-large'));
  }
  return files;
}

const zipOf = (paths: string[], level: 0 | 6 = 6, data = strToU8(TEXT)) =>
  Buffer.from(zipSync(Object.fromEntries(paths.map((path) => [path, data])), { level }));
const numbered = (count: number) => Array.from({ length: count }, (_, at) => `${at}.jpg`);

/** Overwrites a field in every record of the directory. */
function lying(zip: Buffer, field: keyof typeof FIELD, value: number) {
  for (let at = zip.indexOf('PK\x01\x02'); at >= 0; at = zip.indexOf('PK\x01\x02', at + 1)) {
    zip.writeUIntLE(value, at + FIELD[field], FIELD[field] < FIELD.crc ? 2 : 4);
  }
  return zip;
}

/** A zip whose one name is these bytes, with no flag to say how they are encoded. */
function namedInBytes(name: Buffer) {
  const standIn = '#'.repeat(name.length);
  const zip = zipOf([standIn]).toString('latin1');
  return Buffer.from(zip.replaceAll(standIn, name.toString('latin1')), 'latin1');
}

function streamed(path: string) {
  const parts: Uint8Array[] = [];
  const zip = new Zip((_, part) => parts.push(part));
  const file = new ZipDeflate(path);
  zip.add(file);
  file.push(strToU8(TEXT), true);
  zip.end();
  return Buffer.concat(parts);
}

test.each([
  ['deflated', zipOf(['a/b.jpg']), 'a/b.jpg'],
  ['stored', zipOf(['a.jpg'], 0), 'a.jpg'],
  ['with data descriptors', streamed('a.jpg'), 'a.jpg'],
  ['with a folder entry', zipOf(['a/', 'a/b.jpg']), 'a/b.jpg'],
  ['with backslashes', zipOf(['.\\a\\b.jpg']), 'a/b.jpg'],
  ['with flagged UTF-8', zipOf(['李伟.jpg']), '李伟.jpg'],
  ['with unflagged UTF-8', namedInBytes(Buffer.from('Jose\u0301.jpg')), 'Jose\u0301.jpg'],
  ['in code page 437', namedInBytes(Buffer.from('Jos\x82 Mu\xa4oz', 'latin1')), 'José Muñoz'],
  ['in code page 850', namedInBytes(Buffer.from('\xb5ngel \xe0scar', 'latin1')), 'Ángel Óscar'],
  ['with padding after it', Buffer.concat([zipOf(['a.jpg']), Buffer.alloc(99)]), 'a.jpg'],
  ['from Python, with a comment', WRITTEN_BY.python, 'año/José.txt'],
  ['from Python, to a pipe', WRITTEN_BY.pythonStreaming, 'a.txt'],
  ['from Info-ZIP, as Zip64', WRITTEN_BY.infoZip64, 'a.txt'],
])('reads a zip %s', async (_, zip, path) => {
  expect(await contents(zip)).toEqual({ [path]: TEXT });
});

test('reads an empty zip, an empty file and 5,000 entries', async () => {
  expect(await contents(zipOf([]))).toEqual({});
  expect(await contents(zipOf(['a'], 6, new Uint8Array()))).toEqual({ a: '' });
  expect(await listZip(new Blob([zipOf(numbered(5000), 0)]))).toHaveLength(5000);
});

test.each([0, 6] as const)('reads a file of many pieces at level %i', async (level) => {
  let state = 1;
  const data = new Uint8Array(1_500_000).map(() => (state = (state * 48271) % 2147483647));
  const [entry] = await listZip(new Blob([zipOf(['a'], level, data)]));
  expect(Buffer.compare(await entry.read(data.length, 'photo-too-large'), data)).toBe(0);
});

test.each([
  ['an empty file', Buffer.alloc(0), 'archive-damaged'],
  ['text', Buffer.from(TEXT), 'archive-damaged'],
  ['a zip cut short', zipOf(['a']).subarray(0, -9), 'archive-damaged'],
  ['one cut after an inner zip', zipOf(['a'], 0, zipOf(['b'])).subarray(0, -30), 'archive-damaged'],
  ['a password', WRITTEN_BY.infoZipLocked, 'locked'],
  ['5,001 entries', zipOf(numbered(5001), 0), 'archive-too-many-entries'],
  ['over 2 GB in all', lying(zipOf(numbered(3)), 'size', 2 ** 30), 'archive-too-large'],
  ['entries that share data', lying(zipOf(numbered(9)), 'packedSize', 300), 'archive-damaged'],
])('refuses %s from the directory alone', async (_, zip, reason) => {
  await expect(listZip(new Blob([zip]))).rejects.toMatchObject({ reason });
});

test('refuses a zip that declares fewer entries than it has', async () => {
  const zip = zipOf(numbered(5001), 0);
  zip.writeUInt16LE(1, zip.length - 12);
  await expect(contents(zip)).rejects.toMatchObject({ reason: 'archive-damaged' });
});

test.each([
  ['size', 10],
  ['size', 1000],
  ['crc', 1],
  ['offset', 7],
  ['offset', 2 ** 31],
  ['method', 99],
] as const)('refuses an entry whose %s is given as %i', async (field, value) => {
  const zip = lying(zipOf(['a']), field, value);
  await expect(contents(zip)).rejects.toMatchObject({ reason: 'archive-damaged' });
});

test("refuses an entry past the caller's limit, for the caller's reason", async () => {
  const reading = contents(zipOf(['a']), TEXT.length - 1);
  await expect(reading).rejects.toMatchObject({ reason: 'photo-too-large' });
});

test('a mutated zip gives the true contents or a refusal', async () => {
  const zips = [zipOf(numbered(3)), zipOf(['a'], 0), streamed('a'), ...Object.values(WRITTEN_BY)];
  const changes = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 4 });
  const property = fc.asyncProperty(fc.constantFrom(...zips), changes, async (sound, edits) => {
    const zip = Uint8Array.from(sound);
    for (const [at, byte] of edits) zip[at % zip.length] = byte;
    const result = await contents(zip).catch((error: unknown) => {
      expect(error).toBeInstanceOf(Refusal);
      return {};
    });
    for (const text of Object.values(result)) expect(text).toBe(TEXT);
  });
  await fc.assert(property, { numRuns: 1000 });
});
