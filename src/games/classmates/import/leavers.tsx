import type { ReactElement } from 'react';
import { shownName, type Person } from '../../../engine/people/people';
import { Button } from '../../../shared/ui/button';
import { Lines, Panel } from '../../../shared/ui/layout';
import { useMessages } from './messages';

interface LeaversProps {
  people: Person[];
  onRemove: (personId: string) => void;
}

/** Those in the class whom its new list does not have. */
export function Leavers({ people, onRemove }: LeaversProps): ReactElement {
  const { importing: t, editing } = useMessages();
  return (
    <Panel accent="orange" heading={`${t.unlisted} · ${people.length}`}>
      <p>{t.unlistedDetail}</p>
      <Lines>
        {people.map((person) => (
          <li key={person.id}>
            <p>
              <b>
                <bdi>{shownName(person)}</bdi>
              </b>
            </p>
            <Button
              data-once
              aria-label={`${editing.removePerson}: ${shownName(person)}`}
              onClick={() => onRemove(person.id)}
            >
              {editing.removePerson}
            </Button>
          </li>
        ))}
      </Lines>
    </Panel>
  );
}
