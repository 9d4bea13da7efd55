import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { config } from '@/shared/browser/config';
import { HangmanSettings, SettingSwitch } from '@/shared/settings/setting-controls';
import { DeviceSupports } from '@/shared/settings/support-controls';
import { useServerInfo } from '@/shared/sharing/info-query';
import { Aside } from '@/shared/ui/layout';
import { RunWordChoices } from '../word-choices';

export function WordsSettings(): ReactElement {
  const { t } = useLingui();
  const hasOnlineWords = useServerInfo()?.words === true || config.wordsApiKey !== '';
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
