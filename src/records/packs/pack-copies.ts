import type { PackEntry } from '@/engine/study/cards';
import { SUPPORTS } from '@/engine/supports';
import type { SharedPack } from './pack-link-format';
import type { Pack } from './pack-record';

/** A pack as it leaves the device: in a link, or as the rows of a spreadsheet. */

type Contents = Omit<Pack, 'id'>;
type Field = 'word' | 'hint' | (typeof EXTRAS)[number];

const EXTRAS = ['also', 'sentence', 'picture'] as const;

export type PackOptions = Pick<Pack, 'anyAccents' | 'capitalsCount' | 'supports'>;

/** Only those that are on, always in one order. */
export function optionsOf({ anyAccents, capitalsCount, supports }: PackOptions): PackOptions {
  const on = SUPPORTS.filter((name) => supports?.[name]).map((name) => [name, true] as const);
  return {
    ...(anyAccents && { anyAccents }),
    ...(capitalsCount && { capitalsCount }),
    ...(on.length > 0 && { supports: Object.fromEntries(on) }),
  };
}

export function toShared(pack: Contents): SharedPack {
  const { name, language, hintLanguage, entries, editedAt } = pack;
  return {
    name,
    language,
    ...(hintLanguage && { hintLanguage }),
    ...optionsOf(pack),
    ...(editedAt && { editedAt }),
    entries: entries.map(({ word, hint, ...extras }) =>
      Object.values(extras).some(Boolean) ? [word, hint, extras] : [word, hint],
    ),
  };
}

export function fromShared(shared: SharedPack): Contents {
  return {
    ...shared,
    entries: shared.entries.map(([word, hint, extras]) => ({ word, hint, ...extras })),
  };
}

/** A header and the entries. Beyond word and hint, it has only the columns that are in use. */
export function packRows(entries: PackEntry[], names: Record<Field, string>): string[][] {
  const fields: Field[] = [
    'word',
    'hint',
    ...EXTRAS.filter((field) => entries.some((entry) => entry[field])),
  ];
  const rowOf = (entry: PackEntry): string[] =>
    fields.map((field) => [entry[field] ?? ''].flat().join(', '));
  return [fields.map((field) => names[field]), ...entries.map(rowOf)];
}
