import { useLingui } from '@lingui/react/macro';
import { useState, type ReactNode } from 'react';
import { shownName } from '@/engine/people/people';
import { classFormat } from '@/records/classes/class-record';
import { useRecord } from '@/records/document/use-records';
import { isListed } from '@/records/homework/assignments';
import { audienceOf, pupilsIn } from '@/records/homework/audience';
import { correctHomework } from '@/records/homework/corrections';
import type { SetHomework } from '@/records/homework/homework';
import { Failure } from '@/shared/forms/failure';
import { useTask } from '@/shared/forms/task';
import { useFormats } from '@/shared/i18n/formats';
import { asStaff } from '@/shared/staff/as-staff';
import { Button } from '@/shared/ui/button';
import { Aside, Row } from '@/shared/ui/layout';

/** Whoever has joined the class or group since is not missing, until the teacher sets it for them too. */
export function Newcomers({ homework, report }: SetHomework): ReactNode {
  const { t } = useLingui();
  const { formatList } = useFormats();
  const [now] = useState(Date.now);
  const schoolClass = useRecord(classFormat, report.classId ?? '');
  const audience = schoolClass && audienceOf(report, schoolClass);
  const adding = useTask(() => asStaff(() => correctHomework(homework, { audience })));
  const { pupilIds } = report;
  if (!schoolClass || !audience || !pupilIds || !isListed(homework.assignment, now)) return null;

  const ids = pupilsIn(schoolClass, audience).filter((id) => !pupilIds.includes(id));
  const names = schoolClass.people.filter(({ id }) => ids.includes(id)).map(shownName);
  return (
    names.length > 0 && (
      <Row>
        <Aside icon="people">{t`Joined since this was set: ${{ names: formatList(names) }}.`}</Aside>
        <Button aria-disabled={adding.busy} onClick={adding.start}>{t`Set it for them too`}</Button>
        <Failure error={adding.error} />
      </Row>
    )
  );
}
