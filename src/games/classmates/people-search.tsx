import { useLingui } from '@lingui/react/macro';
import { useDeferredValue, useState, type ReactNode } from 'react';
import { fold } from '@/engine/letters';
import { LONG_CLASS, type Person } from '@/engine/people/people';
import { Field } from '@/shared/forms/field';

/** A field for a long class, and whether a person has every word that is typed in it. */
export function usePeopleSearch(people: Person[]): [ReactNode, (person: Person) => boolean] {
  const { t } = useLingui();
  const [typed, setTyped] = useState('');
  const words = fold(useDeferredValue(typed)).split(' ').filter(Boolean);
  return [
    (people.length > LONG_CLASS || typed !== '') && (
      <Field
        type="search"
        label={t`Search`}
        value={typed}
        onChange={setTyped}
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
    ),
    ({ given, family, preferred, nickname, username }) =>
      words.every((word) =>
        fold([given, family, preferred, nickname, username].join(' ')).includes(word),
      ),
  ];
}
