import { useLingui } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { CATEGORIES } from '@/engine/settings';
import { mayHaveRecords, watchedKey } from '@/records/document/records';
import { useJournal } from '@/records/journal/journal-store';
import { Choices } from '@/shared/forms/choices';
import { lazyPart } from '@/shared/screen/lazy';
import { LevelChoice, LanguageChoice } from '@/shared/settings/setting-choices';
import { changeSettings, useSettings, wordLanguageOf } from '@/shared/settings/settings';
import { NOTEBOOK, type WordChoice } from '@/shared/settings/settings-save';
import { SOURCE_NAMES } from '@/shared/settings/source-names';
import { useOwner } from '@/shared/storage/owner';

const PackPicker = lazyPart(async () => (await import('@/records/packs/pack-picker')).PackPicker, {
  prefetch: false,
});

interface WordChoicesProps {
  value: WordChoice;
  onChange: (change: Partial<WordChoice>) => void;
}

/** The run's words, which are among the device's settings. */
export function RunWordChoices(): ReactElement {
  return <WordChoices value={useSettings()} onChange={changeSettings} />;
}

export function WordChoices({ value, onChange }: WordChoicesProps): ReactElement {
  const { t } = useLingui();
  const settings = { ...useSettings(), ...value };
  const hasMissed = useJournal((journal) => journal.notebook.length > 0);
  // Not suspended on, so that the game never waits for the database.
  const { data: own = [] } = useQuery({
    queryKey: watchedKey(['packs'], 'playable', useOwner().owner),
    queryFn: async () =>
      (await mayHaveRecords()) ? (await import('./lists/playable-packs')).playablePacks() : [],
  });
  const ownId = settings.ownWords?.id;
  const chosen = own.find(({ id }) => id === ownId);
  const source = hasMissed && ownId === NOTEBOOK ? NOTEBOOK : settings.category;

  return (
    <>
      <LevelChoice value={settings.level} onChange={(level) => onChange({ level })} />
      <Choices
        label={t`Category`}
        options={hasMissed ? ([...CATEGORIES, NOTEBOOK] as const) : CATEGORIES}
        nameOf={(option) => t(SOURCE_NAMES[option])}
        value={chosen ? null : source}
        onChange={(option) =>
          onChange(
            option === NOTEBOOK
              ? { ownWords: { id: NOTEBOOK, name: t`Notebook` } }
              : { category: option, ownWords: null },
          )
        }
      />
      {own.length > 0 && (
        <PackPicker
          packs={own}
          value={chosen?.id ?? null}
          onChange={({ id, name }) => onChange({ ownWords: { id, name } })}
        />
      )}
      <LanguageChoice
        value={wordLanguageOf(settings)}
        onChange={(wordLanguage) => onChange({ wordLanguage })}
      />
    </>
  );
}
