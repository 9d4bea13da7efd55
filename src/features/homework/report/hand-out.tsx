import { useLingui } from '@lingui/react/macro';
import { useMemo, type ReactElement } from 'react';
import type { Homework } from '@/records/homework/homework-record';
import { download } from '@/shared/files/download';
import { Failure } from '@/shared/forms/failure';
import { useTask } from '@/shared/forms/task';
import { hasPictures } from '@/shared/pictures/picture-ids';
import { joinAddress, spacedCode } from '@/shared/sharing/address';
import { LongLink } from '@/shared/sharing/long-link';
import { useSiteAddress } from '@/shared/sharing/server-info';
import { Button, ButtonLink } from '@/shared/ui/button';
import { Aside, Row } from '@/shared/ui/layout';
import { makeHomeworkFile } from '../homework-file';
import styles from '../homework.module.css';
import { pupilsLink } from '../links';

/** What the teacher gives to her pupils. */
export function HandOut({ homework }: { homework: Homework }): ReactElement {
  const { t } = useLingui();
  const site = useSiteAddress();
  const link = useMemo(() => pupilsLink(site, homework), [site, homework]);
  const { id, code, assignment } = homework;
  const filing = useTask(async () =>
    download(await makeHomeworkFile(assignment), assignment.title, 'homework.json'),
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
      {code && (
        <p>
          {t`Pupils open the link, or type this code at ${{ address: joinAddress(site) }}`}{' '}
          <b className={styles.code} data-testid="homework-code" translate="no">
            {spacedCode(code)}
          </b>
        </p>
      )}
      <LongLink
        instead={asFile}
        leavesOutPictures={!code && hasPictures(assignment)}
        goesHome
        label={t`Homework link`}
        link={link}
        message={t`Homework: ${{ title: assignment.title }}`}
      >
        <ButtonLink icon="print" to={`/homework/${id}/slips`}>
          {t`Slips to print`}
        </ButtonLink>
      </LongLink>
    </>
  );
}
