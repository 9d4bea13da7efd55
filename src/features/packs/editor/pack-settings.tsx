import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { PackOptions } from '@/records/packs/pack-record';
import { Switch } from '@/shared/forms/switch';
import { SupportSwitches } from '@/shared/settings/support-controls';
import { Disclosure } from '@/shared/ui/disclosure';
import { Aside, Panel } from '@/shared/ui/layout';

interface PackSettingsProps {
  options: PackOptions;
  onChange: (change: PackOptions) => void;
}

export function PackSettings({ options, onChange }: PackSettingsProps): ReactElement {
  const { t } = useLingui();
  return (
    <Panel>
      <Disclosure title={t`Marking and supports`}>
        <Switch
          label={t`Accents count`}
          detail={t`When this is off, “cafe” is right for “café”.`}
          on={!options.anyAccents}
          onChange={(on) => onChange({ anyAccents: !on })}
        />
        <Switch
          label={t`Capitals count`}
          detail={t`When this is on, “essen” is wrong for “Essen”.`}
          on={options.capitalsCount ?? false}
          onChange={(capitalsCount) => onChange({ capitalsCount })}
        />
        <Aside>{t`These supports go with the pack, to everyone who has its link.`}</Aside>
        <SupportSwitches
          supports={options.supports ?? {}}
          onChange={(supports) => onChange({ supports })}
        />
      </Disclosure>
    </Panel>
  );
}
