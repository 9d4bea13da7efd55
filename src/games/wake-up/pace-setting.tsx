import type { ReactElement } from 'react';
import { useMessages } from '../../i18n/messages';
import { SettingSwitch } from '../../widgets/shared-settings';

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
