import { Refusal } from '@/shared/files/refusal';
import type { Identified } from '@/shared/storage/database';
import { recordIn, type TeacherDocument } from './document';
import { formatAt, RECORD_FORMATS } from './formats';
import { History } from './history';
import { pathOf, splitPath } from './history-record';
import { rulesOf, type NamedItem, type RecordFormat } from './record-format';
import { isFields, isSame, listOf, OWN_ROW, rowsOf, type Rows } from './rows';

/** One record of a backup. It has no history in a released version's, and is only history once deleted. */
export interface BackedUp {
  path: string;
  record: Identified | null;
  history: Uint8Array | null;
}

/** Something in which the backup and the device differ. */
export interface Difference extends NamedItem {
  id: string;
  /**
   * The backup `adds`, `updates` or `removes` it, as it knows more. Or she has since `deleted` or
   * `changed` it, or `made-again`, and it comes back only if she ticks it.
   */
  kind: 'adds' | 'updates' | 'removes' | 'deleted' | 'changed' | 'made-again';
  /** Whether it is restored unless she says otherwise. Null where she cannot choose. */
  isTicked: boolean | null;
}

const idOf = (path: string, row: string): string => `${path} ${row}`;

/** What a restore would do. It changes nothing. */
export async function planRestore(
  document: TeacherDocument,
  backup: BackedUp[],
): Promise<Difference[]> {
  const differences: Difference[] = [];
  const inBackup = new Set(backup.map(({ path }) => path));
  for (const format of RECORD_FORMATS.filter((one) => 'nameOf' in one)) {
    const own = format.isAlike ? await document.all(format) : [];
    const onlyHere = own.filter(({ id }) => !inBackup.has(pathOf(format, id)));
    for (const one of backup.filter(({ path }) => formatAt(path) === format))
      differences.push(...compare(format, await document.historyOf(one.path), one, onlyHere));
  }
  return differences;
}

function joinOrRefuse(history: History, bytes: Uint8Array): void {
  try {
    history.join(bytes);
  } catch {
    throw new Refusal('file-damaged');
  }
}

function compare(
  format: RecordFormat,
  history: History,
  backedUp: BackedUp,
  others: Identified[],
): Difference[] {
  const { path, record } = backedUp;
  const before = recordIn(format, history).state;
  if (backedUp.history) joinOrRefuse(history, backedUp.history);
  else addMissing(format, history, record, () => true);
  const after = recordIn(format, history).state;
  const named = after ?? before ?? record;
  const recordName = (named && format.nameOf?.(named)) ?? '';
  const found = (
    row: string,
    name: string,
    kind: Difference['kind'],
    isTicked: boolean | null,
  ): Difference[] => [
    { id: idOf(path, row), path, list: listOf(row), recordName, name, kind, isTicked },
  ];

  if (!before && after) {
    const isMadeAgain = others.some((other) => format.isAlike?.(other, after));
    return found(OWN_ROW, recordName, isMadeAgain ? 'made-again' : 'adds', !isMadeAgain);
  }
  if (before && !after) return found(OWN_ROW, recordName, 'removes', null);
  if (!after) return record ? found(OWN_ROW, recordName, 'deleted', false) : [];

  const was = shownRows(format, before);
  const will = shownRows(format, after);
  const theirs = shownRows(format, record);
  const onlyHere = [...was].filter(([row]) => !theirs.has(row));
  return [...new Set([...was.keys(), ...will.keys(), ...theirs.keys()])].flatMap((row) => {
    const rules = rulesOf(format, listOf(row));
    const nameIn = (rows: Rows): string =>
      rules?.nameOf?.(rows.get(row)) ??
      (rows === theirs && record ? format.nameOf?.(record) : null) ??
      recordName;
    if (!will.has(row))
      return was.has(row)
        ? found(row, nameIn(was), 'removes', null)
        : found(row, nameIn(theirs), 'deleted', false);
    if (!was.has(row)) {
      if (backedUp.history) return found(row, nameIn(will), 'adds', null);
      const isCorrected = onlyHere.some(
        ([other, item]) => listOf(other) === listOf(row) && rules?.isAlike?.(item, will.get(row)),
      );
      return found(row, nameIn(will), isCorrected ? 'deleted' : 'adds', !isCorrected);
    }
    if (theirs.has(row) && !isSame(theirs.get(row), will.get(row)))
      return found(row, nameIn(theirs), 'changed', false);
    return isSame(was.get(row), will.get(row)) ? [] : found(row, nameIn(will), 'updates', null);
  });
}

/** The rows that she would know: named items, and what she can edit of the record's own fields. */
function shownRows(format: RecordFormat, record: Identified | null): Rows {
  const rows = rowsOf(format, record);
  for (const [row, value] of rows) {
    if (row === OWN_ROW && isFields(value)) {
      const fields = Object.entries(value).filter(([field]) => format.editable?.includes(field));
      rows.set(row, Object.fromEntries(fields));
    } else if (!rulesOf(format, listOf(row))?.nameOf) rows.delete(row);
  }
  return rows;
}

function addMissing(
  format: RecordFormat,
  history: History,
  record: Identified | null,
  isWanted: (row: string) => boolean,
): void {
  if (history.deletedAt(OWN_ROW) !== null) return;
  const rows = [...rowsOf(format, record)].filter(
    ([row]) => history.deletedAt(row) === null && isWanted(row),
  );
  history.write(format, new Map(), new Map(rows), 0);
}

/** Carries out a plan, with her ticks in it. */
export async function restore(
  document: TeacherDocument,
  backup: BackedUp[],
  plan: Difference[],
): Promise<void> {
  const ticks = new Map(plan.map(({ id, isTicked }) => [id, isTicked]));
  // A record with no name of its own goes with the one that shares its id.
  const wholes = new Map(
    plan.filter(({ list }) => list === OWN_ROW).map((one) => [splitPath(one.path)[1], one]),
  );

  for (const { path, record, history: theirs } of backup) {
    const [format, whole] = [formatAt(path), wholes.get(splitPath(path)[1])];
    if (whole?.isTicked === false && (whole.kind === 'adds' || whole.kind === 'made-again'))
      continue;
    if (theirs) {
      joinOrRefuse(new History(), theirs);
      await document.join(path, theirs, 'file');
    }
    if (!format || !record) continue;
    const comesBack = whole?.kind === 'deleted' && whole.isTicked === true;
    const isWanted = (row: string): boolean =>
      row === OWN_ROW || ticks.get(idOf(path, row)) !== false;
    const version = format.migrations.length + 1;

    await document.change(path, (history) => {
      const rows = rowsOf(format, record);
      if (comesBack) history.bringBack(OWN_ROW, { version, value: rows.get(OWN_ROW) });
      if (comesBack || !theirs) addMissing(format, history, record, isWanted);
      if (comesBack) return;
      const ticked = [...shownRows(format, record)].filter(([row]) => ticks.get(idOf(path, row)));
      for (const [row, value] of ticked)
        if (history.deletedAt(row) !== null) history.bringBack(row, { version, value });
      const present = shownRows(format, recordIn(format, history).state);
      for (const [row, value] of ticked)
        if (present.has(row) && !isSame(present.get(row), value))
          history.write(format, new Map([[row, present.get(row)]]), new Map([[row, value]]), 0);
    });
  }
}
