import type { ReactElement } from 'react';
import { Screen } from '../../shared/screen/screen';
import { Bullets, Panel } from '../../shared/ui/layout';
import { useMessages } from './messages';

export function PrivacyScreen(): ReactElement {
  const t = useMessages().about;
  return (
    <Screen title={t.privacy} layout="narrow">
      <Panel heading={t.staysHeading} accent="green">
        <Bullets items={t.stays} />
      </Panel>
      <Panel heading={t.leavesHeading}>
        <Bullets items={t.leaves} />
      </Panel>
    </Screen>
  );
}
