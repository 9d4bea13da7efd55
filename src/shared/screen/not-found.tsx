import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { ButtonLink } from '@/shared/ui/button';
import { Middle, Panel } from '@/shared/ui/layout';
import styles from './not-found.module.css';
import { Screen } from './screen';
import '@/shared/ui/fonts/sign-rest.css';

export function NotFound({ detail, back }: { detail?: string; back?: string }): ReactElement {
  const { t } = useLingui();
  return (
    <Screen title={t`Page not found`} accent="pink" back={back}>
      <Middle>
        <div className={styles.sign} aria-hidden>
          4<span>0</span>4
        </div>
        <Panel centred heading={t`Out of order`}>
          <p>{detail ?? t`There is no game at this address.`}</p>
          <ButtonLink to="/" look="primary" accent="cyan" icon="home">
            {t`Back to the arcade`}
          </ButtonLink>
        </Panel>
      </Middle>
    </Screen>
  );
}
