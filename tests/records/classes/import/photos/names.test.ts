import { expect, test } from 'vitest';
import { isJunk, nameFromFile } from '@/records/classes/import/photos/names';

test.each([
  ['__MACOSX/class/Ana.jpg', true],
  ['class/._Ana.jpg', true],
  ['.DS_Store', true],
  ['class\\thumbs.db', true],
  ['class/Ana.jpg', false],
  ['./_Ana.jpg', false],
])('isJunk(%s) is %s', (path, junk) => {
  expect(isJunk(path)).toBe(junk);
});

test.each([
  ['class/Ana García.JPG', 'Ana García'],
  ['Jose\u0301_Mun\u0303oz.jpeg', 'José Muñoz'],
  ['ana.garcia.png', 'Ana Garcia'],
  ['ana-garcia.jpg', 'Ana Garcia'],
  ['Jean-Luc_Picard.jpg', 'Jean-Luc Picard'],
  ['García,Ana.jpg', 'García, Ana'],
  ['ludwig_van_beethoven.jpg', 'Ludwig van Beethoven'],
  ["liam o'brien.jpg", "Liam O'Brien"],
  ['Ana García (2).jpg', 'Ana García'],
  ['100234_Ana_García_photo.jpg', 'Ana García'],
  ['Ana.jpg', 'Ana'],
  ['李伟.jpg', '李伟'],
])('%s is a photo of %s', (path, name) => {
  expect(nameFromFile(path)).toBe(name);
});

test.each([
  'IMG_0042.jpg',
  'DSC01234.JPG',
  'P1010042.JPG',
  'PXL_20240901_101500123.jpg',
  'WhatsApp Image 2024-09-01 at 10.15.00.jpeg',
  'Screenshot 2024-09-01 at 10.15.00.png',
  'Captura de pantalla 2024-09-01.png',
  '3f2504e0-4f89-11d3-9a0c-0305e82c3301.jpg',
  '100234.jpg',
  'photo (3).jpg',
  'ana@school.edu.jpg',
  '._Ana García.jpg',
  `${'a'.repeat(81)}.jpg`,
  '.jpg',
])('%s is no name', (path) => {
  expect(nameFromFile(path)).toBeNull();
});
