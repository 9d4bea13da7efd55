import type { ReactElement } from 'react';
import { useCoreMessages } from '../../i18n/core-messages';
import { useHasOnlineWords } from '../../state/word-source';
import { Aside } from '../../ui/layout';
import { HangmanSettings, SettingSwitch } from '../../widgets/shared-settings';
import { WordChoice } from '../../widgets/word-choice';

export function WordsSettings({ choosable }: { choosable: boolean }): ReactElement {
  const t = useCoreMessages().words;
  const hasOnlineWords = useHasOnlineWords();
  return (
    <>
      {choosable && <WordChoice />}
      <SettingSwitch name="noClock" label={t.noClock} detail={t.noClockDetail} />
      {choosable && hasOnlineWords && (
        <SettingSwitch name="onlineWords" label={t.online} detail={t.onlineDetail} />
      )}
      <Aside>{t.fromNextWord}</Aside>
      <HangmanSettings />
    </>
  );
}
