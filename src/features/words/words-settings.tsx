import type { ReactElement } from 'react';
import { CATEGORIES, LEVELS } from '../../engine/settings';
import { useMessages } from '../../i18n/messages';
import { hasOnlineWords } from '../../state/word-source';
import { Aside } from '../../ui/layout';
import { HangmanSettings, SettingChoices, SettingSwitch } from '../../widgets/shared-settings';

export function ListSettings(): ReactElement {
  const t = useMessages().words;
  return (
    <>
      <SettingChoices name="level" label={t.level} options={LEVELS} names={t.levels} />
      <SettingChoices
        name="category"
        label={t.category}
        options={CATEGORIES}
        names={t.categories}
      />
    </>
  );
}

export function WordsSettings(): ReactElement {
  const t = useMessages().words;
  return (
    <>
      <ListSettings />
      <SettingSwitch name="noClock" label={t.noClock} detail={t.noClockDetail} />
      {hasOnlineWords && (
        <SettingSwitch name="onlineWords" label={t.online} detail={t.onlineDetail} />
      )}
      <Aside>{t.fromNextWord}</Aside>
      <HangmanSettings />
    </>
  );
}
