import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { WORD_LANGUAGES } from '@/engine/languages';
import { CATEGORIES, LEVELS } from '@/engine/settings';
import type { ListChoice } from '@/protocol/word-list';
import { Choices } from '@/shared/forms/choices';
import { LEVEL_NAMES } from '@/shared/settings/level-names';
import { LanguageChoice } from '@/shared/settings/setting-choices';
import { SOURCE_NAMES } from '@/shared/settings/source-names';
import { Columns } from '@/shared/ui/layout';
import { PackPicker } from './pack-picker';
import type { Pack } from './pack-record';
import { usePacksToPick } from './packs';

/** The list is played only while `packId` is null. */
export interface WordSource extends ListChoice {
  packId: string | null;
}

interface WordSourcePickerProps {
  value: WordSource;
  onChange: (change: Partial<WordSource>) => void;
  onPack: (pack: Pack) => void;
}

/** A category at a level, or any pack. */
export function WordSourcePicker({ value, onChange, onPack }: WordSourcePickerProps): ReactElement {
  const { t, i18n } = useLingui();
  const packs = usePacksToPick(i18n.locale, value.packId);

  return (
    <>
      <PackPicker packs={packs} value={value.packId} onChange={onPack} />
      <Choices
        label={t`Category`}
        options={CATEGORIES}
        nameOf={(category) => t(SOURCE_NAMES[category])}
        value={value.packId === null ? value.category : null}
        onChange={(category) => onChange({ packId: null, category })}
      />
      {value.packId === null && (
        <Columns>
          <Choices
            label={t`Level`}
            options={LEVELS}
            nameOf={(level) => t(LEVEL_NAMES[level])}
            value={value.level}
            onChange={(level) => onChange({ level })}
          />
          <LanguageChoice
            options={WORD_LANGUAGES}
            label={t`Language of the words`}
            value={value.language}
            onChange={(next) => onChange({ language: next })}
          />
        </Columns>
      )}
    </>
  );
}
