import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { nameFault, shownName, type Person } from '@/engine/people/people';
import type { Edit } from '@/records/classes/import/merging/edits';
import type { ImportRow } from '@/records/classes/import/merging/merge';
import { Button } from '@/shared/ui/button';
import { Lines, Panel } from '@/shared/ui/layout';
import { NameDialog } from '../name-dialog';

const REASONS = {
  'no-name': msg`there is no name.`,
  'not-a-person': msg`this does not look like a person.`,
  'test-account': msg`a test or preview account.`,
  deleted: msg`marked as deleted or gone.`,
  staff: msg`a teacher or an organiser.`,
  duplicate: msg`the same name with the same ID or e-mail, so taken once.`,
  'name-too-long': msg`a name can be 80 characters at most.`,
  removed: msg`you took them out of this class before.`,
  'by-you': msg`you left them out.`,
};

const SHOWN_AT_FIRST = 20;

interface LeftOutProps {
  rows: ImportRow[];
  onBringBack: (personId: string, edit?: Edit) => void;
}

export function LeftOutPeople({ rows, onBringBack }: LeftOutProps): ReactElement | null {
  const { t } = useLingui();
  const [naming, setNaming] = useState<Person | null>(null);
  const [limit, setLimit] = useState(SHOWN_AT_FIRST);
  if (rows.length === 0) return null;
  return (
    <Panel accent="orange" heading={t`Left out · ${{ rows: rows.length }}`}>
      <Lines>
        {rows.slice(0, limit).map(({ person, line, leftOut }) => {
          const name = shownName(person);
          const title = name.slice(0, 100) || t`Line ${{ line: line ?? 0 }}`;
          return (
            <li key={person.id}>
              <p>
                <b>
                  <bdi>{title}</bdi>
                </b>
                :{' '}
                {leftOut === 'other-group'
                  ? t`in another group, ${{ group: person.group }}.`
                  : leftOut === 'duplicate' && person.group
                    ? t`listed again, in ${{ group: person.group }}, and taken to be the same person.`
                    : leftOut && t(REASONS[leftOut])}
              </p>
              <Button
                aria-label={t`Bring back: ${{ name: title }}`}
                onClick={() => (nameFault(name) ? setNaming(person) : onBringBack(person.id))}
              >
                {t`Bring back`}
              </Button>
            </li>
          );
        })}
      </Lines>
      {rows.length > limit && <Button onClick={() => setLimit(limit * 5)}>{t`Show more`}</Button>}
      {naming && (
        <NameDialog
          title={t`Bring back`}
          name={shownName(naming)}
          onName={(name) => onBringBack(naming.id, { name })}
          onClose={() => setNaming(null)}
        />
      )}
    </Panel>
  );
}
