import type { ReactElement } from 'react';
import { SettingSwitch } from '../../shared/settings/setting-controls';
import { useMessages } from './messages';

export function PaceSetting({ brief }: { brief?: boolean }): ReactElement {
  const t = useMessages().wakeUp;
  return (
    <SettingSwitch
      name="halfSpeed"
      label={t.relaxed}
      detail={brief ? undefined : t.relaxedDetail}
    />
  );
}
