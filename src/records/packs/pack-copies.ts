import type { PackEntry } from '@/engine/study/cards';
import { SUPPORTS } from '@/engine/supports';
import type { SharedPack } from './pack-link-format';
import type { Pack } from './pack-record';
import { placesOf, tableOf, type Role } from './table/pack-table';

/** A pack as it leaves the device: in a link, or as the rows of a spreadsheet. */

type Contents = Omit<Pack, 'id'>;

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

/** A header and the entries. `(sic)` tells the reader to guess at nothing. */
export function packRows(entries: PackEntry[], names: Partial<Record<Role, string>>): string[][] {
  const { columns, rows } = tableOf(entries);
  const wrong = placesOf(columns, 'wrong');
  const endOf = (at: number): string =>
    at === 0 ? ' (sic)' : wrong.includes(at) ? ` ${wrong.indexOf(at) + 1}` : '';
  return [
    columns.map(({ role, name }, at) =>
      name ? `${names.hint}: ${name}` : `${names[role]}${endOf(at)}`,
    ),
    ...rows.map(({ cells }) => cells),
  ];
}
