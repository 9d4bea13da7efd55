import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { cardsFor } from '@/engine/questions/questions';
import { isSame } from '@/records/document/rows';
import { useReading } from '@/records/document/use-records';
import type { Pack } from '@/records/packs/pack-record';
import { Failure } from '@/shared/forms/failure';
import { useTask } from '@/shared/forms/task';
import { useFormats } from '@/shared/i18n/formats';
import { withBoxes } from '@/shared/pictures/travel';
import { asStaff } from '@/shared/staff/as-staff';
import { Button, ButtonLink } from '@/shared/ui/button';
import { Message, Row } from '@/shared/ui/layout';
import { isListed } from './assignments';
import { correctedFrom, correctHomework } from './corrections';
import { usesServer } from './homework';
import { homeworkFormat, type Homework } from './homework-record';
import { TellPupils } from './tell-pupils';

function isBehind({ assignment }: Homework, pack: Pack): boolean {
  if (
    !isListed(assignment, Date.now()) ||
    (pack.editedAt ?? 0) < (assignment.editedAt ?? assignment.setAt)
  )
    return false;
  const entries = correctedFrom(pack.entries, assignment).map(({ entry }) => entry);
  const bare = (data: unknown): unknown => withBoxes(data, () => undefined);
  return (
    !isSame(bare(entries), bare(assignment.list.entries)) &&
    assignment.ways.every((way) => cardsFor({ ...assignment.list, entries }, way).length > 0)
  );
}

/** Offers to bring a pack's corrections to the open homework that was set from it. */
export function FixHomework({ pack }: { pack: Pack }): ReactNode {
  const { t } = useLingui();
  const { formatList } = useFormats();
  const behind = useReading([homeworkFormat], ['of pack', pack.id], async (records) =>
    records.some(homeworkFormat, await records.ids(homeworkFormat, 'packId', pack.id)),
  ).filter((homework) => isBehind(homework, pack));
  const fixing = useTask(async () => {
    for (const homework of behind)
      await asStaff(() =>
        correctHomework(homework, { entries: correctedFrom(pack.entries, homework.assignment) }),
      );
    return behind;
  });
  const [fixed] = fixing.result ?? [];

  if (fixed)
    return (
      <>
        <Message tone="good">
          <p>
            {t`The homework has been corrected, and its results marked again.`}{' '}
            {!usesServer(fixed) &&
              t`Its link has changed: hand out the new one. Results from the old link still count.`}
          </p>
          <Row>
            <ButtonLink to={`/homework/${fixed.id}`}>{t`Open the report`}</ButtonLink>
          </Row>
        </Message>
        <TellPupils />
      </>
    );
  const names = behind.map(({ assignment: { title, forWhom } }) =>
    forWhom ? `${title} (${forWhom})` : title,
  );
  return (
    behind.length > 0 && (
      <Message tone="warning">
        <p>{t`Open homework still has this pack as it was: ${{ names: formatList(names) }}.`}</p>
        <Row>
          <Button
            look="primary"
            aria-disabled={fixing.busy}
            onClick={fixing.start}
          >{t`Fix the homework too`}</Button>
        </Row>
        <Failure error={fixing.error} />
      </Message>
    )
  );
}
