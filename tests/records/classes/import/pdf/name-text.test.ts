import { expect, test } from 'vitest';
import { nameInCaption } from '@/records/classes/import/pdf/name-text';

test.each([
  'García, Ana',
  'Orla Murphy',
  'Nguyễn Thế Anh',
  'Sam Page',
  'María del Carmen de la Vega',
  'St. John, Mary-Kate',
  '李伟',
])('%s is a name as it stands', (line) => {
  expect(nameInCaption(line)).toBe(line);
});

test.each([
  'Name: Ana García',
  '12. Ana García',
  '100234 Ana García',
  'Ana García (she/her)',
  'Ana García - 100234',
  'Ana García ana@school.edu',
])('%s holds a name', (line) => {
  expect(nameInCaption(line)).toBe('Ana García');
});

test.each([
  'No photo',
  'Sin foto',
  'Page 2',
  'Class Roster',
  'Dr. Helen Park',
  'agarcia',
  'ID: 100234',
  'Please keep this sheet safe',
])('%s is no name', (line) => {
  expect(nameInCaption(line)).toBe('');
});
