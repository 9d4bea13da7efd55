import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { shownName, type Person } from '@/engine/people/people';
import { Button } from '@/shared/ui/button';
import { Lines, Panel, Row } from '@/shared/ui/layout';

interface LeaversProps {
  people: Person[];
  onRemove: (personIds: string[]) => void;
}

/** Those in the class whom its new list does not have. */
export function Leavers({ people, onRemove }: LeaversProps): ReactElement {
  const { t } = useLingui();
  return (
    <Panel accent="orange" heading={`${t`Not in the list`} · ${people.length}`}>
      <p>{t`They may have left. They stay in the class, with their photos and results, unless you remove them.`}</p>
      {people.length > 1 && (
        <Row>
          <Button onClick={() => onRemove(people.map(({ id }) => id))}>{t`Remove all`}</Button>
        </Row>
      )}
      <Lines>
        {people.map((person) => (
          <li key={person.id}>
            <b>
              <bdi>{shownName(person)}</bdi>
            </b>
            <Button
              data-once
              aria-label={t`Remove: ${{ name: shownName(person) }}`}
              onClick={() => onRemove([person.id])}
            >
              {t`Remove`}
            </Button>
          </li>
        ))}
      </Lines>
    </Panel>
  );
}
