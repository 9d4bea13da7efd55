import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { SettingSwitch } from '@/shared/settings/setting-controls';

export function PaceSetting({ brief }: { brief?: boolean }): ReactElement {
  const { t } = useLingui();
  return (
    <SettingSwitch
      name="halfSpeed"
      label={t`Relaxed pace`}
      detail={
        brief ? undefined : t`Half speed, from the next start. It earns stars, but is not ranked.`
      }
    />
  );
}
