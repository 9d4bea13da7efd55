import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { shownName, type Person } from '@/engine/people/people';
import { Disclosure } from '@/shared/ui/disclosure';
import { Panel } from '@/shared/ui/layout';
import { slippingOf, type Slipping } from './slipping';
import type { Work } from './work';

interface SlippedProps {
  works: Work[];
  people: Person[];
  now: number;
}

export function Slipped({ works, people, now }: SlippedProps): ReactElement {
  const { t } = useLingui();
  const found = people.flatMap((person) => {
    const slipping = slippingOf(works, person.id, now);
    return slipping ? { person, slipping } : [];
  });

  function why(slipping: Slipping): string {
    if (slipping.reason === 'missing')
      return t`The last two homeworks are missing, though most earlier ones were handed in.`;
    const before = Math.round(slipping.before);
    const lately = Math.round(slipping.lately);
    const othersBefore = Math.round(slipping.othersBefore);
    const othersLately = Math.round(slipping.othersLately);
    return t`${lately}% in the last two homeworks, down from ${before}%. Others with the same homework had ${othersLately}%, and ${othersBefore}% before.`;
  }

  const rule = (
    <>
      <p>{t`This is a guess from homework of the last four weeks, whatever dates are chosen.`}</p>
      <p>{t`Scores: the last two are both lower than the three to six before, and together by 20 points or more. A fall that others share does not count, nor one that chance could well explain.`}</p>
      <p>{t`Missing work: the last two are missing, though most earlier ones were handed in. Homework does not count while it has results to match, or if most pupils have not handed it in.`}</p>
    </>
  );
  if (found.length === 0)
    return <Disclosure title={t`No sign that anyone has slipped lately`}>{rule}</Disclosure>;
  const heading = t`May have slipped lately`;
  return (
    <Panel accent="orange" heading={heading} aria-label={heading} style={{ '--gap': '0.5rem' }}>
      <ul>
        {found.map(({ person, slipping }) => (
          <li key={person.id}>
            <b dir="auto">{shownName(person)}</b>: {why(slipping)}
          </li>
        ))}
      </ul>
      <Disclosure title={t`How this is guessed`}>{rule}</Disclosure>
    </Panel>
  );
}
