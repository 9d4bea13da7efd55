import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useRecord } from '@/records/document/use-records';
import type { SetHomework } from '@/records/homework/homework';
import { slipsFormat } from '@/records/pupils/slips-record';
import { download } from '@/shared/files/download';
import { Failure } from '@/shared/forms/failure';
import { useTask } from '@/shared/forms/task';
import { useFormats } from '@/shared/i18n/formats';
import { hasPictures } from '@/shared/pictures/picture-ids';
import { joinAddress, spacedCode } from '@/shared/sharing/address';
import { LongLink } from '@/shared/sharing/long-link';
import { useSiteAddress } from '@/shared/sharing/server-info';
import { Button, ButtonLink } from '@/shared/ui/button';
import { Aside, Row } from '@/shared/ui/layout';
import { makeHomeworkFile } from '../homework-file';
import styles from '../homework.module.css';
import { usePupilsLink } from './use-pupils-link';

/** What the teacher gives to her pupils. */
export function HandOut({ homework, report }: SetHomework): ReactElement {
  const { t } = useLingui();
  const site = useSiteAddress();
  const { formatList } = useFormats();
  const { link, week, assignments, carries } = usePupilsLink({ homework, report });
  const hasSlips = useRecord(slipsFormat, report.classId ?? '') !== null;
  const { id, code, isPersonal, assignment } = homework;
  const filing = useTask(async () =>
    download(await makeHomeworkFile(week, assignments), assignment.title, 'homework.json'),
  );
  const asFile = (
    <>
      <Row>
        <Button look="primary" icon="download" onClick={filing.start}>
          {t`Save as a file`}
        </Button>
      </Row>
      <Failure error={filing.error} />
      <Aside>{t`The file holds the whole homework. Send it with this address, where pupils open it: ${{ address: `${site}h` }}`}</Aside>
    </>
  );
  return (
    <>
      {code && hasSlips && (
        <p>{t`Pupils who have opened their slips find it on their home screen. There is nothing to hand out to them.`}</p>
      )}
      {carries.length > 1 && (
        <p>{t`This one link has the week’s homework for ${{ groups: formatList(carries) }}.`}</p>
      )}
      {(isPersonal || homework.adjustments.length > 0) && (
        <Aside icon="lock">{t`Pupils get work of their own only on a device that has opened their slip.`}</Aside>
      )}
      {!code && assignment.editedAt && (
        <Aside icon="warning">{t`The link has changed with your correction: hand out this one. Results from the old link still count.`}</Aside>
      )}
      {code && !isPersonal && (
        <p>
          {t`Pupils open the link, or type this code at ${{ address: joinAddress(site) }}`}{' '}
          <b className={styles.code} data-testid="homework-code" translate="no">
            {spacedCode(code)}
          </b>
        </p>
      )}
      <LongLink
        instead={asFile}
        leavesOutPictures={!code && hasPictures(assignments)}
        goesHome
        label={t`Homework link`}
        link={link}
        message={t`Homework: ${{ title: assignment.title }}`}
      >
        <ButtonLink icon="print" to={`/homework/${id}/slips`}>
          {t`Slips to print`}
        </ButtonLink>
        {report.classId && (
          <ButtonLink
            icon="people"
            to={`/classmates/${report.classId}/slips`}
          >{t`Pupils’ own slips`}</ButtonLink>
        )}
      </LongLink>
    </>
  );
}
