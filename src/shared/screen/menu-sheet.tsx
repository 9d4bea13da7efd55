import type { ReactElement, ReactNode } from 'react';
import { factsOf } from '../../engine/languages';
import { MOTIONS, THEMES } from '../../engine/settings';
import { Switch } from '../forms/switch';
import { BoardTable } from '../scores/board-table';
import { useMessages as useScoreMessages } from '../scores/messages';
import { useMessages } from '../settings/messages';
import { LanguageChoice, SettingChoices } from '../settings/setting-choices';
import { SettingSwitch } from '../settings/setting-controls';
import {
  changeSettings,
  isHeard,
  languageOf,
  SOUND_SWITCHES,
  toggleSound,
  useSettings,
  wordLanguageOf,
} from '../settings/settings';
import { ButtonLink } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Disclosure } from '../ui/disclosure';
import { Aside } from '../ui/layout';

export interface MenuContents {
  help?: ReactNode;
  /** The game's own settings, shown before those that all games share. */
  settings?: ReactNode;
  board?: { id: string; name: string };
}

const ROWS_IN_MENU = 10;

export function MenuSheet({
  help,
  settings,
  board,
  onClose,
}: MenuContents & { onClose: () => void }): ReactElement {
  const t = useMessages();
  const { boards } = useScoreMessages();
  return (
    <Dialog shape="sheet" title={t.menu.title} onClose={onClose}>
      {help && <Disclosure title={t.menu.help}>{help}</Disclosure>}
      {board && (
        <Disclosure title={t.scores.title}>
          <h3>{board.name}</h3>
          <BoardTable board={board.id} caption={board.name} limit={ROWS_IN_MENU} />
          <ButtonLink to={`/leaderboard?board=${board.id}`} icon="trophy">
            {boards.allBoards}
          </ButtonLink>
        </Disclosure>
      )}
      <Disclosure title={t.menu.settings} open>
        {settings}
        <SoundSettings />
        <DisplaySettings />
      </Disclosure>
    </Dialog>
  );
}

function SoundSettings(): ReactElement {
  const t = useMessages().settings;
  const settings = useSettings();
  return (
    <div>
      {SOUND_SWITCHES.map((name) => (
        <Switch
          key={name}
          label={t[name]}
          on={isHeard(settings, name)}
          onChange={() => toggleSound(name)}
        />
      ))}
    </div>
  );
}

function DisplaySettings(): ReactElement {
  const { display: t, supports } = useMessages();
  const language = useSettings(languageOf);
  const wordLanguage = useSettings(wordLanguageOf);
  return (
    <>
      <SettingChoices name="theme" label={t.theme} options={THEMES} names={t.themes} />
      <SettingSwitch name="plainType" label={supports.names.plainType} />
      <SettingChoices name="motion" label={t.motion} options={MOTIONS} names={t.motions} />
      <LanguageChoice
        label={t.language}
        value={language}
        onChange={(next) => changeSettings({ language: next })}
      />
      {wordLanguage !== language && <Aside>{t.wordsStayIn(factsOf(wordLanguage).name)}</Aside>}
    </>
  );
}
