import type { ReactElement } from 'react';
import { useMessages } from '../../i18n/messages';
import { Bullets, Panel } from '../../ui/layout';
import { Screen } from '../../widgets/screen';

export function CreditsScreen(): ReactElement {
  const t = useMessages().about;
  return (
    <Screen title={t.credits} layout="narrow">
      {t.creditSections.map(({ heading, items }) => (
        <Panel key={heading} heading={heading}>
          <Bullets items={items} />
        </Panel>
      ))}
    </Screen>
  );
}
