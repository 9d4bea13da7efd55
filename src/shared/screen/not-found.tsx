import type { ReactElement } from 'react';
import { useMessages } from '../i18n/translation';
import { ButtonLink } from '../ui/button';
import { Middle, Panel } from '../ui/layout';
import styles from './not-found.module.css';
import { Screen } from './screen';
import '../ui/fonts/sign-rest.css';

export function NotFound({ detail, back }: { detail?: string; back?: string }): ReactElement {
  const t = useMessages();
  return (
    <Screen title={t.site.notFound.title} accent="pink" back={back}>
      <Middle>
        <div className={styles.sign} aria-hidden>
          4<span>0</span>4
        </div>
        <Panel centred heading={t.site.notFound.heading}>
          <p>{detail ?? t.site.notFound.detail}</p>
          <ButtonLink to="/" look="primary" accent="cyan" icon="home">
            {t.site.backToArcade}
          </ButtonLink>
        </Panel>
      </Middle>
    </Screen>
  );
}
