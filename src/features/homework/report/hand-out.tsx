import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { useRecord } from '@/records/document/use-records';
import type { SetHomework } from '@/records/homework/homework';
import { slipsFormat } from '@/records/pupils/slips-record';
import { download } from '@/shared/files/download';
import { TaskButton } from '@/shared/forms/task-button';
import { useFormats } from '@/shared/i18n/formats';
import { hasPictures } from '@/shared/pictures/picture-ids';
import { joinAddress, spacedCode } from '@/shared/sharing/address';
import { LongLink } from '@/shared/sharing/long-link';
import { useSiteAddress } from '@/shared/sharing/server-info';
import { ButtonLink } from '@/shared/ui/button';
import { Aside } from '@/shared/ui/layout';
import { makeHomeworkFile } from '../homework-file';
import styles from '../homework.module.css';
import type { PupilsLink } from './use-pupils-link';

/** What the teacher gives to her pupils. */
export function HandOut(props: SetHomework & PupilsLink): ReactElement {
  const { homework, report, link, week, assignments, carries } = props;
  const { t } = useLingui();
  const site = useSiteAddress();
  const { formatList } = useFormats();
  const hasSlips = useRecord(slipsFormat, report.classId ?? '') !== null;
  const { id, code, isPersonal, assignment } = homework;
  const saveFile = async (): Promise<void> =>
    download(await makeHomeworkFile(week, assignments), assignment.title, 'homework.json');
  const asFile = (
    <>
      <TaskButton look="primary" icon="download" work={saveFile}>{t`Save as a file`}</TaskButton>
      <Aside>{t`The file holds the whole homework. Send it with this address, where pupils open it: ${{ address: `${site}h` }}`}</Aside>
    </>
  );
  return (
    <>
      {code && hasSlips && (
        <p>{t`Pupils who have opened their slips find it on their home screen. There is nothing to hand out to them.`}</p>
      )}
      {carries.length > 1 && (
        <p>{t`This one link has the week’s homework for ${{ groups: formatList(carries.map(({ name }) => name)) }}.`}</p>
      )}
      {(isPersonal || homework.adjustments.length > 0) && (
        <Aside icon="lock">
          {t`Pupils get work of their own only on a device that has opened their slip.`}{' '}
          <Link href={`/classmates/${report.classId}/slips`}>{t`Slips`}</Link>
        </Aside>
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
          {t`Print the link`}
        </ButtonLink>
      </LongLink>
    </>
  );
}
