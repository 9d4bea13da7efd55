import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Screen } from '@/shared/screen/screen';
import { Bullets, Panel } from '@/shared/ui/layout';
import { useAboutCreditSections } from './about-credit-sections';

export function CreditsScreen(): ReactElement {
  const { t } = useLingui();
  const aboutCreditSections = useAboutCreditSections();
  return (
    <Screen title={t`Credits`} layout="narrow">
      {aboutCreditSections.map(({ heading, items }) => (
        <Panel key={heading} heading={heading}>
          <Bullets items={items} />
        </Panel>
      ))}
    </Screen>
  );
}
