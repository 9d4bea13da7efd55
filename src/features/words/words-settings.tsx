import type { ReactElement } from 'react';
import { useMessages } from '../../i18n/messages';
import { useHasOnlineWords } from '../../state/word-source';
import { Aside } from '../../ui/layout';
import { HangmanSettings, SettingSwitch } from '../../widgets/shared-settings';
import { WordChoice } from '../../widgets/word-choice';

export function WordsSettings(): ReactElement {
  const t = useMessages().words;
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
