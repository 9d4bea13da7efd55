import type { ReactElement } from 'react';
import { SUPPORTS, type Support, type Supports } from '../../engine/supports';
import { Switch } from '../forms/switch';
import { Aside } from '../ui/layout';
import { useMessages } from './messages';
import { SettingSwitch } from './setting-controls';

/** The supports that a teacher sets for whoever plays her words. */
export function SupportSwitches({
  names = SUPPORTS,
  supports,
  onChange,
}: {
  names?: readonly Support[];
  supports: Supports;
  onChange: (supports: Supports) => void;
}): ReactElement {
  const t = useMessages().supports;
  return (
    <div>
      {names.map((name) => (
        <Switch
          key={name}
          label={t.names[name]}
          on={supports[name] ?? false}
          onChange={(on) => onChange({ ...supports, [name]: on })}
        />
      ))}
    </div>
  );
}

/** The player's own, for a game's menu. The typeface and the figure have their places there already. */
export function DeviceSupports({ fromPack = {} }: { fromPack?: Supports }): ReactElement {
  const t = useMessages().supports;
  const given = SUPPORTS.filter((name) => fromPack[name]).map((name) => t.names[name]);
  return (
    <>
      <div>
        <SettingSwitch name="noClock" label={t.names.noClock} detail={t.noClockDetail} />
        <SettingSwitch name="clueShown" label={t.names.clueShown} />
        <SettingSwitch name="clueAloud" label={t.names.clueAloud} detail={t.noVoice} />
      </div>
      {given.length > 0 && <Aside>{t.fromPack(given)}</Aside>}
    </>
  );
}
