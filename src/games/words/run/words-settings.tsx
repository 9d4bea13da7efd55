import type { ReactElement } from 'react';
import { HangmanSettings, SettingSwitch } from '../../../shared/settings/setting-controls';
import { DeviceSupports } from '../../../shared/settings/support-controls';
import { Aside } from '../../../shared/ui/layout';
import { useHasOnlineWords } from '../lists/word-source';
import { useMessages } from '../messages';
import { WordChoice } from '../word-choice';

export function WordsSettings(): ReactElement {
  const t = useMessages().words;
  const hasOnlineWords = useHasOnlineWords();
  return (
    <>
      <WordChoice />
      <DeviceSupports />
      {hasOnlineWords && (
        <SettingSwitch name="onlineWords" label={t.online} detail={t.onlineDetail} />
      )}
      <Aside>{t.fromNextWord}</Aside>
      <HangmanSettings />
    </>
  );
}
