import type { ReactElement } from 'react';
import { Switch } from '../../../shared/forms/switch';
import { SupportSwitches } from '../../../shared/settings/support-controls';
import { Disclosure } from '../../../shared/ui/disclosure';
import { Aside, Panel } from '../../../shared/ui/layout';
import { useMessages } from './messages';
import type { PackOptions } from './pack-copies';

export function PackSettings({
  options,
  onChange,
}: {
  options: PackOptions;
  onChange: (change: PackOptions) => void;
}): ReactElement {
  const t = useMessages().packs;
  return (
    <Panel>
      <Disclosure title={t.settings}>
        <Switch
          label={t.accentsCount}
          detail={t.accentsDetail}
          on={!options.anyAccents}
          onChange={(on) => onChange({ anyAccents: !on })}
        />
        <Aside>{t.supportsDetail}</Aside>
        <SupportSwitches
          supports={options.supports ?? {}}
          onChange={(supports) => onChange({ supports })}
        />
      </Disclosure>
    </Panel>
  );
}
