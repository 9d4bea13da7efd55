import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { HangmanSettings, SettingSwitch } from '@/shared/settings/setting-controls';
import { DeviceSupports } from '@/shared/settings/support-controls';
import { Aside } from '@/shared/ui/layout';
import { useHasOnlineWords } from '../lists/word-source';
import { RunWordChoices } from '../word-choices';

export function WordsSettings(): ReactElement {
  const { t } = useLingui();
  const hasOnlineWords = useHasOnlineWords();
  return (
    <>
      <RunWordChoices />
      <DeviceSupports />
      {hasOnlineWords && (
        <SettingSwitch
          name="onlineWords"
          label={t`Online words`}
          detail={t`Dictionary words from an adult dictionary, screened by a filter that can miss things.`}
        />
      )}
      <Aside>{t`These changes start with the next word.`}</Aside>
      <HangmanSettings />
    </>
  );
}
