import { useState, type ReactElement } from 'react';
import { nameFault, shownName, type Person } from '../../../engine/people';
import type { Arrival } from '../../../formats/import/merge';
import type { Edit } from '../../../formats/import/preview';
import { useMessages } from '../../../i18n/messages';
import { Button } from '../../../ui/button';
import { Lines, Panel } from '../../../ui/layout';
import { NameDialog } from './name-dialog';

const SHOWN_AT_FIRST = 20;

interface LeftOutProps {
  arrivals: Arrival[];
  onBringBack: (personId: string, edit?: Edit) => void;
}

export function LeftOut({ arrivals, onBringBack }: LeftOutProps): ReactElement | null {
  const t = useMessages().importing;
  const [naming, setNaming] = useState<Person | null>(null);
  const [limit, setLimit] = useState(SHOWN_AT_FIRST);
  if (arrivals.length === 0) return null;
  return (
    <Panel accent="orange" heading={t.leftOut(arrivals.length)}>
      <Lines>
        {arrivals.slice(0, limit).map(({ person, line, leftOut }) => {
          const name = shownName(person);
          const title = name.slice(0, 100) || t.line(line ?? 0);
          return (
            <li key={person.id}>
              <p>
                <b>
                  <bdi>{title}</bdi>
                </b>
                : {leftOut && t.reasons[leftOut]}
              </p>
              <Button
                aria-label={`${t.bringBack}: ${title}`}
                onClick={() => (nameFault(name) ? setNaming(person) : onBringBack(person.id))}
              >
                {t.bringBack}
              </Button>
            </li>
          );
        })}
      </Lines>
      {arrivals.length > limit && <Button onClick={() => setLimit(limit * 5)}>{t.showMore}</Button>}
      {naming && (
        <NameDialog
          title={t.bringBack}
          name={shownName(naming)}
          onName={(name) => onBringBack(naming.id, { name })}
          onClose={() => setNaming(null)}
        />
      )}
    </Panel>
  );
}
