import { useLingui } from '@lingui/react/macro';
import { useState, type ReactNode } from 'react';
import { shownName } from '@/engine/people/people';
import { classFormat } from '@/records/classes/class-record';
import { useRecord } from '@/records/document/use-records';
import { isListed } from '@/records/homework/assignments';
import { audienceOf, pupilsIn } from '@/records/homework/audience';
import { correctHomework } from '@/records/homework/corrections';
import type { SetHomework } from '@/records/homework/homework';
import { TaskButton } from '@/shared/forms/task-button';
import { useFormats } from '@/shared/i18n/formats';
import { asStaff } from '@/shared/staff/as-staff';
import { Aside, Row } from '@/shared/ui/layout';

/** Whoever has joined the class or group since is not missing, until the teacher sets it for them too. */
export function Newcomers({ homework, report }: SetHomework): ReactNode {
  const { t } = useLingui();
  const { formatList } = useFormats();
  const [now] = useState(Date.now);
  const schoolClass = useRecord(classFormat, report.classId ?? '');
  const { pupilIds } = report;
  if (!schoolClass || !pupilIds || !isListed(homework.assignment, now)) return null;
  const audience = audienceOf(report, schoolClass);
  const newcomers = pupilsIn(schoolClass, audience).filter(({ id }) => !pupilIds.includes(id));
  const names = formatList(newcomers.map(shownName));
  return (
    newcomers.length > 0 && (
      <Row>
        <Aside icon="people">{t`Joined since this was set: ${names}.`}</Aside>
        <TaskButton
          work={() => asStaff(() => correctHomework(homework, { audience }))}
        >{t`Set it for them too`}</TaskButton>
      </Row>
    )
  );
}
