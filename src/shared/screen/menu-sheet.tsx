import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { MOTIONS, THEMES } from '@/engine/settings';
import { Switch } from '@/shared/forms/switch';
import { BoardTable } from '@/shared/scores/board-table';
import { InterfaceLanguage } from '@/shared/settings/interface-language';
import { SettingChoices, SettingSwitch } from '@/shared/settings/setting-controls';
import { isSoundOn, SOUND_SWITCHES, toggleSound, useSettings } from '@/shared/settings/settings';
import { ReadAloud } from '@/shared/sound/read-aloud';
import { ButtonLink } from '@/shared/ui/button';
import { Dialog } from '@/shared/ui/dialog';
import { Disclosure } from '@/shared/ui/disclosure';
import { Bullets } from '@/shared/ui/layout';

export interface MenuContents {
  /** The rules, a sentence or two each. */
  help?: string[];
  /** The game's own settings, shown before those that all games share. */
  settings?: ReactNode;
  board?: { id: string; name: string };
}

const ROWS_IN_MENU = 10;
const SOUND_NAMES = { sound: msg`Sound`, effects: msg`Effects`, music: msg`Music` };

export function MenuSheet({
  help,
  settings,
  board,
  onClose,
}: MenuContents & { onClose: () => void }): ReactElement {
  const { t } = useLingui();
  return (
    <Dialog shape="sheet" title={t`Menu`} onClose={onClose}>
      {help && (
        <Disclosure title={t`How to play`}>
          <ReadAloud text={help.join(' ')}>
            <Bullets items={help} />
          </ReadAloud>
        </Disclosure>
      )}
      {board && (
        <Disclosure title={t`Leaderboard`}>
          <h3>{board.name}</h3>
          <BoardTable board={board.id} caption={board.name} limit={ROWS_IN_MENU} />
          <ButtonLink to={`/leaderboard?board=${board.id}`} icon="trophy">
            {t`All boards`}
          </ButtonLink>
        </Disclosure>
      )}
      <InterfaceLanguage />
      <Disclosure title={t`Settings`} open>
        {settings}
        <SoundSettings />
        <DisplaySettings />
      </Disclosure>
    </Dialog>
  );
}

export function LanguageDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useLingui();
  return (
    <Dialog title={t`Neon Recess`} onClose={onClose}>
      <InterfaceLanguage />
    </Dialog>
  );
}

function SoundSettings(): ReactElement {
  const { t } = useLingui();
  const settings = useSettings();
  return (
    <div>
      {SOUND_SWITCHES.map((name) => (
        <Switch
          key={name}
          label={t(SOUND_NAMES[name])}
          on={isSoundOn(settings, name)}
          onChange={() => toggleSound(name)}
        />
      ))}
    </div>
  );
}

function DisplaySettings(): ReactElement {
  const { t } = useLingui();
  return (
    <>
      <SettingChoices
        name="theme"
        label={t`Theme`}
        options={THEMES}
        names={{ night: t`Neon night`, light: t`Light`, contrast: t`High contrast` }}
      />
      <SettingSwitch name="plainType" label={t`Plain, large letters`} />
      <SettingChoices
        name="motion"
        label={t`Motion`}
        options={MOTIONS}
        names={{ device: t`As the device`, full: t`Full`, reduced: t`Reduced` }}
      />
    </>
  );
}
