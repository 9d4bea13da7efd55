import { MAX_NAME_LENGTH } from '@/engine/letters';
import { shownName } from '@/engine/people/people';
import type { LeftOutReason } from '@/records/classes/import/roster/left-out';
import { listedPeople } from '@/records/classes/import/roster/listed-people';
import { findRoster, LIST_LIMIT } from '@/records/classes/import/roster/roster';
import { Refusal } from '@/shared/files/refusal';
import { readTable } from '@/shared/tables/read-table';
import { runReader, warnLeftOut } from './read-command';

const WHY: Record<LeftOutReason, string> = {
  'no-name': 'the row has no name',
  'not-a-person': 'not a person',
  'test-account': 'a test or preview account',
  deleted: 'marked as deleted or withdrawn',
  staff: 'a teacher, an organiser or another role that is not a student',
  duplicate: 'a duplicate of an earlier row',
  'name-too-long': `a name can have ${MAX_NAME_LENGTH} characters at most`,
};

await runReader('read-roster', async (file, language, sayCodePage) => {
  const { table, codePage } = await readTable(file, LIST_LIMIT, language);
  sayCodePage(codePage);
  const roster = findRoster(table);
  const listed = listedPeople(roster);
  const names = listed.filter(({ leftOut }) => !leftOut).map(({ person }) => shownName(person));
  if (names.length === 0) throw new Refusal('no-names');
  if (roster.isGuess) console.error(`The columns are a guess: ${roster.meanings.join(', ')}.`);
  for (const { line, person, leftOut } of listed) {
    if (leftOut) warnLeftOut(line, shownName(person), WHY[leftOut]);
  }
  return names;
});
