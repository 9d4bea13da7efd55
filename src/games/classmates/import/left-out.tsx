import { useState, type ReactElement } from 'react';
import { nameFault, shownName, type Person } from '../../../engine/people/people';
import { Button } from '../../../shared/ui/button';
import { Lines, Panel } from '../../../shared/ui/layout';
import type { ImportRow } from './merging/merge';
import type { Edit } from './merging/preview';
import { useMessages } from './messages';
import { NameDialog } from './name-dialog';

const SHOWN_AT_FIRST = 20;

interface LeftOutProps {
  rows: ImportRow[];
  onBringBack: (personId: string, edit?: Edit) => void;
}

export function LeftOut({ rows, onBringBack }: LeftOutProps): ReactElement | null {
  const { importing: t, reading } = useMessages();
  const [naming, setNaming] = useState<Person | null>(null);
  const [limit, setLimit] = useState(SHOWN_AT_FIRST);
  if (rows.length === 0) return null;
  return (
    <Panel accent="orange" heading={t.leftOut(rows.length)}>
      <Lines>
        {rows.slice(0, limit).map(({ person, line, leftOut }) => {
          const name = shownName(person);
          const title = name.slice(0, 100) || reading.line(line ?? 0);
          return (
            <li key={person.id}>
              <p>
                <b>
                  <bdi>{title}</bdi>
                </b>
                :{' '}
                {leftOut === 'other-group'
                  ? t.inGroup(person.group)
                  : leftOut && t.reasons[leftOut]}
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
      {rows.length > limit && (
        <Button onClick={() => setLimit(limit * 5)}>{reading.showMore}</Button>
      )}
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
