import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { SUPPORTS, type Support, type Supports } from '@/engine/supports';
import { Switch } from '@/shared/forms/switch';
import { Aside } from '@/shared/ui/layout';
import { SettingSwitch } from './setting-controls';

const SUPPORT_NAMES = {
  noClock: msg`Relaxed: no clock`,
  clueShown: msg`Always show the hint`,
  clueAloud: msg`Read the hint aloud`,
  plainType: msg`Plain, large letters`,
  gentleFigure: msg`A gentle figure`,
};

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
  const { t } = useLingui();
  return (
    <div>
      {names.map((name) => (
        <Switch
          key={name}
          label={t(SUPPORT_NAMES[name])}
          on={supports[name] ?? false}
          onChange={(on) => onChange({ ...supports, [name]: on })}
        />
      ))}
    </div>
  );
}

/** The player's own, for a game's menu. The typeface and the figure have their places there already. */
export function DeviceSupports({ fromPack = {} }: { fromPack?: Supports }): ReactElement {
  const { t } = useLingui();
  const given = SUPPORTS.filter((name) => fromPack[name]).map((name) => t(SUPPORT_NAMES[name]));
  return (
    <>
      <div>
        <SettingSwitch
          name="noClock"
          label={t`Relaxed: no clock`}
          detail={t`All the time you like. These games are not ranked.`}
        />
        <SettingSwitch name="clueShown" label={t`Always show the hint`} />
        <SettingSwitch
          name="clueAloud"
          label={t`Read the hint aloud`}
          detail={t`This needs sound, and a voice on the device for the hint’s language.`}
        />
      </div>
      {given.length > 0 && (
        <Aside>{t`This pack always has: ${{ names: given.join('; ') }}.`}</Aside>
      )}
    </>
  );
}
