import { expect, test } from 'vitest';
import { readPhotoIndex } from '@/records/classes/import/photos/index-file';

const table = (text: string) => text.split(';').map((row) => row.split(','));
const PAIR = { file: 'a.jpg', id: '007', given: '', family: '', group: '' };
const NAMED = { file: 'F1/a.jpg', id: '', given: 'Ana', family: 'García', group: '5' };

test.each([
  ['ID and file', '007,a.jpg;008,b.jpg', PAIR],
  ['file and ID', 'a.jpg,007;b.jpg,008', PAIR],
  ['a header, and empty cells', 'Student ID,Image,;007,a.jpg,;,,;008,b.jpg,', PAIR],
  ['Windows paths', '007,x\\a.jpg;008,x\\b.jpg', { ...PAIR, file: 'x/a.jpg' }],
  ["a photographer's columns", 'V,F1,a.jpg,5,García,Ana;V,F1,b.jpg,5,Li,Wei', NAMED],
  ['a homeroom', 'V,F1,a.jpg,5,García,Ana,5B;V,F1,b.jpg,5,Li,Wei,5B', { ...NAMED, group: '5B' }],
  [
    "a photographer's header",
    'Folder,File Name,First Name,Last Name,Grade,ID;F1,a.jpg,Ana,García,5,7;F1,b.jpg,Wei,Li,5,8',
    { ...NAMED, id: '7' },
  ],
])('reads an index with %s', (_, text, first) => {
  expect(readPhotoIndex(table(text))).toEqual([first, expect.anything()]);
});

test.each([
  ['nothing', ''],
  ['names and files', 'Ana García,a.jpg;Wei Li,b.jpg'],
  ['a name column', 'Name,Photo;ana,a.jpg'],
  ['a class list with a photo column', 'First,Last,Photo,ID;Ana,García,a.jpg,7'],
  ['no files', '007,008;009,010'],
])('a table of %s is no index', (_, text) => {
  expect(readPhotoIndex(table(text))).toBeNull();
});
