import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { splitPath } from '@/records/document/history-record';
import type { NamedItem } from '@/records/document/record-format';

/** A record, or an item of one, as a teacher would call it in a list of all kinds of them. */
export function nameOfItem({ path, list, recordName, name }: NamedItem, i18n: I18n): string {
  if (list === 'attempts') return i18n.t(msg`Result of ${name}, in ${recordName}`);
  if (list) return i18n.t(msg`${name}, in ${recordName}`);
  const [store] = splitPath(path);
  if (store === 'classes') return i18n.t(msg`Class: ${name}`);
  return store === 'packs'
    ? i18n.t(msg`Word pack: ${name}`)
    : i18n.t(msg`Homework or room: ${name}`);
}
