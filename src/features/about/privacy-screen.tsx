import type { ReactElement } from 'react';
import { useMessages } from '../../i18n/messages';
import { Bullets, Panel } from '../../ui/layout';
import { Screen } from '../../widgets/screen';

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
