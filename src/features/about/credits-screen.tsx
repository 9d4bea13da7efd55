import type { ReactElement } from 'react';
import { Screen } from '../../shared/screen/screen';
import { Bullets, Panel } from '../../shared/ui/layout';
import { useMessages } from './messages';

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
