import { expect, test } from 'vitest';
import { kindOfFile } from '@/shared/files/file-kind';

test.each([
  ['%PDF-1.7', 'pdf'],
  ['PK\x03\x04', 'zip'],
  ['PK\x05\x06', 'zip'],
  ['\0\0\0\x18ftypheic', 'heic'],
  ['\0\0\0\x1cftypavif', 'picture'],
  ['\xFF\xD8\xFF\xE0', 'picture'],
  ['RIFF\n\0\0\0WEBP', 'picture'],
  ['\xD0\xCF\x11\xE0', 'compound'],
  ['\0\0\0\x18ftypmp42', 'other'],
  ['{\\rtf1', 'other'],
  // A list can start with PK, for pre-kindergarten.
  ['PK\r\nAna Gil', null],
  ['PK\t\tAna Gil', null],
  ['', null],
])('a file that starts with %j is %s', async (start, kind) => {
  expect(await kindOfFile(new Blob([Buffer.from(start, 'latin1')]))).toBe(kind);
});
