import type { ReactElement } from 'react';
import { HangmanSettings, SettingSwitch } from '../../../shared/settings/setting-controls';
import { DeviceSupports } from '../../../shared/settings/support-controls';
import { Aside } from '../../../shared/ui/layout';
import { useHasOnlineWords } from '../lists/word-source';
import { useMessages } from '../messages';
import { RunWordChoices } from '../word-choices';

export function WordsSettings(): ReactElement {
  const t = useMessages().words;
  const hasOnlineWords = useHasOnlineWords();
  return (
    <>
      <RunWordChoices />
      <DeviceSupports />
      {hasOnlineWords && (
        <SettingSwitch name="onlineWords" label={t.online} detail={t.onlineDetail} />
      )}
      <Aside>{t.fromNextWord}</Aside>
      <HangmanSettings />
    </>
  );
}
