import { useLingui } from '@lingui/react/macro';
import { useSuspenseQueries } from '@tanstack/react-query';
import * as v from 'valibot';
import { WORD_LANGUAGES } from '@/engine/languages';
import { listOfEntries } from '@/engine/room/deal-cards';
import { CATEGORIES, LEVELS } from '@/engine/settings';
import { listName, type ListChoice } from '@/protocol/word-list';
import { LEVEL_NAMES } from '@/shared/settings/level-names';
import { SOURCE_NAMES } from '@/shared/settings/source-names';
import { fetchWordList } from './bundled-lists';
import type { Pack } from './pack-record';

export const categoryPackId = ({ language, category, level }: ListChoice): string =>
  `category-${language}-${category}-${level}`;

const idParts = v.strictTuple([
  v.literal('category'),
  v.picklist(WORD_LANGUAGES),
  v.picklist(CATEGORIES),
  v.picklist(LEVELS),
]);

function choiceOf(id: string): ListChoice[] {
  const parts = id.split('-');
  if (!v.is(idParts, parts)) return [];
  const [, language, category, level] = parts;
  return [{ language, category, level }];
}

/** The bundled lists that any of these ids name, as packs that are never stored. It suspends until they have come. */
export function useCategoryPacks(ids: readonly string[]): Pack[] {
  const { t } = useLingui();
  return useSuspenseQueries({
    queries: ids.flatMap(choiceOf).map((choice) => {
      const name = `${t(SOURCE_NAMES[choice.category])} · ${t(LEVEL_NAMES[choice.level])}`;
      return {
        queryKey: ['category-pack', choice, name],
        async queryFn(): Promise<Pack> {
          const { language, entries } = listOfEntries(
            await fetchWordList(listName(choice)),
            choice.language,
            0,
          );
          return { id: categoryPackId(choice), name, language, entries: [...entries] };
        },
      };
    }),
  }).map(({ data }) => data);
}
