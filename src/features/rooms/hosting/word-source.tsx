import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { WORD_LANGUAGES } from '@/engine/languages';
import { CATEGORIES, LEVELS } from '@/engine/settings';
import { PackPicker } from '@/records/packs/pack-picker';
import { usePacksToPick } from '@/records/packs/packs';
import { Choices } from '@/shared/forms/choices';
import { LEVEL_NAMES } from '@/shared/settings/level-names';
import { LanguageChoice } from '@/shared/settings/setting-choices';
import { SOURCE_NAMES } from '@/shared/settings/source-names';
import { Columns } from '@/shared/ui/layout';
import type { OptionsProps } from '../games/room-game';
import { withPack } from './plan';

/** A category at a level, or any pack. */
export function WordSourceChoice({ game, plan, onChange }: OptionsProps): ReactElement {
  const { t, i18n } = useLingui();
  const packs = usePacksToPick(i18n.locale, plan.packId);

  return (
    <>
      <PackPicker
        packs={packs}
        value={plan.packId}
        onChange={(pack) => onChange(withPack(plan, pack, game))}
      />
      <Choices
        label={t`Category`}
        options={CATEGORIES}
        nameOf={(category) => t(SOURCE_NAMES[category])}
        value={plan.packId === null ? plan.category : null}
        onChange={(category) => onChange({ ...plan, packId: null, category })}
      />
      {plan.packId === null && (
        <Columns>
          <Choices
            label={t`Level`}
            options={LEVELS}
            nameOf={(level) => t(LEVEL_NAMES[level])}
            value={plan.level}
            onChange={(level) => onChange({ ...plan, level })}
          />
          <LanguageChoice
            options={WORD_LANGUAGES}
            label={t`Language of the words`}
            value={plan.language}
            onChange={(next) => onChange({ ...plan, language: next })}
          />
        </Columns>
      )}
    </>
  );
}
