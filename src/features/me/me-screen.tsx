import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { useCurrentPupil, useMustAskWho } from '@/records/pupils/current-pupil';
import { labelOfPupil } from '@/records/pupils/pupils';
import { NextLook } from '@/records/stars/new-looks';
import { useStars } from '@/records/stars/use-stars';
import { Avatar } from '@/shared/avatars/avatar';
import { useOwnAvatar } from '@/shared/avatars/own-avatar';
import { Screen } from '@/shared/screen/screen';
import { Icon } from '@/shared/ui/icon';
import { Middle, Panel } from '@/shared/ui/layout';
import { Looks } from './looks';
import styles from './me-screen.module.css';
import { Notebook } from './notebook';
import { Statistics } from './statistics';
import { ChooseChild, SwitchChild } from './switch-child';
import { useKeptFocus } from './use-kept-focus';
import { Wall } from './wall';

const PARTS = [
  { to: '/me', icon: 'bulb', tab: msg`Wall`, title: msg`Your wall`, Part: Wall },
  { to: '/me/looks', icon: 'person', tab: msg`Looks`, title: msg`Your student`, Part: Looks },
  { to: '/notebook', icon: 'book', tab: msg`Notebook`, title: msg`Notebook`, Part: Notebook },
  {
    to: '/statistics',
    icon: 'chart',
    tab: msg`Statistics`,
    title: msg`Statistics`,
    Part: Statistics,
  },
] as const;

/** All that is a child's own. */
export function MeScreen(): ReactElement {
  const { t } = useLingui();
  const [path] = useLocation();
  // The address changes while this is still on show, until the next screen has its code.
  const [shown] = useState(PARTS.find(({ to }) => to === path.replace(/\/$/, '')) ?? PARTS[0]);
  const [pupil, mustAskWho] = [useCurrentPupil(), useMustAskWho()];
  const [code, stars] = [useOwnAvatar(), useStars()];
  const tabs = useKeptFocus(mustAskWho, '[aria-current]');
  if (mustAskWho)
    return (
      <Screen title={t(shown.title)} accent="pink">
        <Middle>
          <Panel accent="yellow" heading={t`Who is playing?`}>
            <ChooseChild />
          </Panel>
        </Middle>
      </Screen>
    );
  return (
    <Screen title={t(shown.title)} accent="pink" actions={<SwitchChild />}>
      <div className={styles.columns}>
        <div className={styles.student} data-accent="pink" data-stays={shown.Part === Looks}>
          <div data-testid="avatar" data-code={code}>
            <Avatar code={code} look={0} />
          </div>
          <div>
            {pupil && <h2 dir="auto">{labelOfPupil(pupil)}</h2>}
            <p className={styles.stars}>
              <Icon name="star" filled />
              <span className="visually-hidden">{t`Stars`}</span>
              <b data-testid="stars">{stars}</b>
            </p>
            <p>
              <NextLook />
            </p>
            {pupil && <Link href="/pupil" className={styles.homework}>{t`Your homework`}</Link>}
          </div>
        </div>
        <div className={styles.part}>
          <nav ref={tabs} className={styles.tabs} aria-label={t`For you`}>
            {PARTS.map(({ to, icon, tab }) => (
              <Link key={to} href={to} replace aria-current={to === shown.to ? 'page' : undefined}>
                <Icon name={icon} />
                {t(tab)}
              </Link>
            ))}
          </nav>
          <shown.Part key={pupil?.id} />
        </div>
      </div>
    </Screen>
  );
}
