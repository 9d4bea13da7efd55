import { useLingui } from '@lingui/react/macro';
import { useMemo, type ReactElement } from 'react';
import type { Homework } from '@/records/homework/homework-record';
import { joinAddress, spacedCode } from '@/shared/sharing/address';
import { useSiteAddress } from '@/shared/sharing/server-info';
import { ShareLink } from '@/shared/sharing/share';
import { ButtonLink } from '@/shared/ui/button';

import styles from '../homework.module.css';
import { pupilsLink } from '../links';

/** What the teacher gives to her pupils. */
export function HandOut({ homework }: { homework: Homework }): ReactElement {
  const { t } = useLingui();
  const site = useSiteAddress();
  const link = useMemo(() => pupilsLink(site, homework), [site, homework]);
  const { id, code, assignment } = homework;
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
      <ShareLink
        goesHome
        label={t`Homework link`}
        link={link}
        message={t`Homework: ${{ title: assignment.title }}`}
      >
        <ButtonLink icon="print" to={`/homework/${id}/slips`}>
          {t`Slips to print`}
        </ButtonLink>
      </ShareLink>
    </>
  );
}
