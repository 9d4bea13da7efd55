import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { byId } from '@/engine/collections';
import { WORD_LANGUAGES } from '@/engine/languages';
import { CATEGORIES, LEVELS, type Category } from '@/engine/settings';
import { usePacks, useStarterPacks } from '@/records/packs/packs';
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
  const own = usePacks();
  const starters = useStarterPacks().filter(
    (pack) => pack.language === i18n.locale || pack.id === plan.packId,
  );
  const packs = byId([...own, ...starters]);
  const categoryOf = (option: string): Category =>
    CATEGORIES.find((one) => one === option) ?? plan.category;

  return (
    <>
      <Choices
        label={t`Category`}
        options={[...own.map(({ id }) => id), ...CATEGORIES, ...starters.map(({ id }) => id)]}
        nameOf={(option) => packs.get(option)?.name ?? t(SOURCE_NAMES[categoryOf(option)])}
        value={plan.packId ?? plan.category}
        onChange={(option) => {
          const pack = packs.get(option);
          onChange(
            pack
              ? withPack(plan, pack, game)
              : { ...plan, packId: null, category: categoryOf(option) },
          );
        }}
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
