import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withInitials } from '@/engine/people/initials';
import { newPerson } from '@/engine/people/people';

const PEOPLE = [
  { given: 'Ana', family: 'Ruiz' },
  { given: 'Zoë', family: 'Long' },
  { given: 'William', preferred: 'Will', family: 'de Groot' },
  { given: 'ليلى', family: 'حداد' },
].map((names, at) => newPerson(`p${at}`, names));

test.each([
  ['Words for Ana', 'Words for A.'],
  ['Ana’s spellings', 'A.’s spellings'],
  ['ana_ruiz_week3', 'a._r._week3'],
  ['RUIZ, Ana', 'R., A.'],
  ['Zoe Long 2', 'Z. L. 2'],
  ['Will de Groot', 'W. d. G.'],
  ['كلمات ليلى حداد', 'كلمات ل. ح.'],
  ['Long vowels', 'Long vowels'],
  ['Verbs with will', 'Verbs with will'],
  ['Les noms de lieux', 'Les noms de lieux'],
  ['Banana words', 'Banana words'],
])('%s becomes %s', (title, shortened) => expect(withInitials(title, PEOPLE)).toBe(shortened));

test('no title keeps a whole name, and with nobody to name it is left as it is', () =>
  fc.assert(
    fc.property(fc.string(), fc.string(), fc.constantFrom(...PEOPLE), (start, end, person) => {
      const title = `${start} ${person.given} ${person.family} ${end}`;
      expect(withInitials(title, PEOPLE)).not.toContain(`${person.given} ${person.family}`);
      expect(withInitials(title, [])).toBe(title);
    }),
  ));
