import type { ReactElement } from 'react';
import { byId } from '../../../engine/collections';
import { CATEGORIES, LEVELS, type Category } from '../../../engine/settings';
import { usePacks, useStarterPacks } from '../../../games/words/packs/packs';
import { Choices } from '../../../shared/forms/choices';
import { LanguageChoice } from '../../../shared/settings/setting-choices';
import { Columns } from '../../../shared/ui/layout';
import { useMessages } from './messages';
import { withPack, type PlanProps } from './plan';

/** A category at a level, or any pack. */
export function WordSource({ plan, onChange }: PlanProps): ReactElement {
  const { words: t, language } = useMessages();
  const own = usePacks();
  const starters = useStarterPacks().filter(
    (pack) => pack.language === language || pack.id === plan.packId,
  );
  const packs = byId([...own, ...starters]);
  const categoryOf = (option: string): Category =>
    CATEGORIES.find((one) => one === option) ?? plan.category;

  return (
    <>
      <Choices
        label={t.category}
        options={[...own.map(({ id }) => id), ...CATEGORIES, ...starters.map(({ id }) => id)]}
        nameOf={(option) => packs.get(option)?.name ?? t.sources[categoryOf(option)]}
        value={plan.packId ?? plan.category}
        onChange={(option) => {
          const pack = packs.get(option);
          onChange(
            pack ? withPack(plan, pack) : { ...plan, packId: null, category: categoryOf(option) },
          );
        }}
      />
      {plan.packId === null && (
        <Columns>
          <Choices
            label={t.level}
            options={LEVELS}
            nameOf={(level) => t.levels[level]}
            value={plan.level}
            onChange={(level) => onChange({ ...plan, level })}
          />
          <LanguageChoice
            label={t.language}
            value={plan.language}
            onChange={(next) => onChange({ ...plan, language: next })}
          />
        </Columns>
      )}
    </>
  );
}
