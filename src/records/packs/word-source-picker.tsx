import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { CATEGORIES } from '@/engine/settings';
import type { ListChoice } from '@/protocol/word-list';
import { Choices } from '@/shared/forms/choices';
import { LevelChoice, LanguageChoice } from '@/shared/settings/setting-choices';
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
          <LevelChoice value={value.level} onChange={(level) => onChange({ level })} />
          <LanguageChoice
            value={value.language}
            onChange={(next) => onChange({ language: next })}
          />
        </Columns>
      )}
    </>
  );
}
