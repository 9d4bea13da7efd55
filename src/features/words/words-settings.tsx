import type { ReactElement } from 'react';
import { useCoreMessages } from '../../i18n/core-messages';
import { useHasOnlineWords } from '../../state/word-source';
import { Aside } from '../../ui/layout';
import { HangmanSettings, SettingSwitch } from '../../widgets/shared-settings';
import { WordChoice } from '../../widgets/word-choice';

export function WordsSettings(): ReactElement {
  const t = useCoreMessages().words;
  const hasOnlineWords = useHasOnlineWords();
  return (
    <>
      <WordChoice />
      <SettingSwitch name="noClock" label={t.noClock} detail={t.noClockDetail} />
      {hasOnlineWords && (
        <SettingSwitch name="onlineWords" label={t.online} detail={t.onlineDetail} />
      )}
      <Aside>{t.fromNextWord}</Aside>
      <HangmanSettings />
    </>
  );
}
