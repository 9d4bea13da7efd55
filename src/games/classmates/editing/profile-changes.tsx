import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { shownName, withDetails, type Person, type SchoolClass } from '@/engine/people/people';
import { changeClass } from '@/records/classes/classes';
import { Failure } from '@/shared/forms/failure';
import { useTask } from '@/shared/forms/task';
import { recordGoneError } from '@/shared/storage/database';
import { Button } from '@/shared/ui/button';
import { Lines, Panel, Row } from '@/shared/ui/layout';
import { PersonChange } from '../person-change';

/** What pupils changed while the device went round, for the teacher to keep or put back. */
export function ProfileChanges({ schoolClass }: { schoolClass: SchoolClass }): ReactElement | null {
  const { t } = useLingui();
  const { id, people, beforeEdits } = schoolClass;
  const editing = useTask(() =>
    changeClass(id, (stored) => ({ beforeEdits: stored.beforeEdits.slice(beforeEdits.length) })),
  );
  if (beforeEdits.length === 0) return null;
  return (
    <Panel accent="yellow" heading={t`Changed by pupils`}>
      <Lines>
        {beforeEdits.map((before, at) => {
          const after = [...beforeEdits.slice(at + 1), ...people].find(
            (one) => one.id === before.id,
          );
          return (
            after && (
              <PersonChange key={`${at}/${before.id}`} before={before} after={after}>
                <PutBack classId={id} before={before} at={at} />
              </PersonChange>
            )
          );
        })}
      </Lines>
      <Failure error={editing.error} />
      <Row>
        <Button look="primary" accent="green" icon="check" onClick={editing.start}>
          {t`Keep these changes`}
        </Button>
      </Row>
    </Panel>
  );
}

/** What a pupil can change. */
const PROFILE = ['photoId', 'preferred', 'nickname', 'note', 'pronouns'] as const;

/** Undoes the edit at a place in the list, and with it the later ones of the same profile. */
function PutBack({
  classId,
  before,
  at,
}: {
  classId: string;
  before: Person;
  at: number;
}): ReactElement {
  const { t } = useLingui();
  const undoing = useTask(() =>
    changeClass(classId, ({ people, beforeEdits }) => {
      // Its photo may have gone with it.
      if (JSON.stringify(beforeEdits[at]) !== JSON.stringify(before)) throw recordGoneError();
      return {
        people: people.map((one) =>
          one.id === before.id ? withDetails(one, PROFILE, before) : one,
        ),
        beforeEdits: beforeEdits.filter(({ id }, place) => id !== before.id || place < at),
      };
    }),
  );
  return (
    <>
      <Failure error={undoing.error} />
      <Button aria-label={`${t`Put back`}: ${shownName(before)}`} onClick={undoing.start}>
        {t`Put back`}
      </Button>
    </>
  );
}
