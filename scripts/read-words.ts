import { DOUBTS, LAYOUT_DOUBTS, LEFT_OUT_REASONS } from '@/features/packs/editor/mark-texts';
import { fileText } from '@/records/packs/reader/open-file';
import { readPack } from '@/records/packs/reader/read-pack';
import { entriesOf, reviewOf } from '@/records/packs/table/review';
import { Refusal } from '@/shared/files/refusal';
import { filledCells } from '@/shared/tables/cells';
import { english, runReader, warnLeftOut } from './read-command';

await runReader('read-words', async (file, language, sayCodePage) => {
  const table = await readPack(await fileText(file, language, sayCodePage));
  const { found, marks } = reviewOf(table);
  if (found.length === 0) throw new Refusal('no-words');
  table.rows.forEach(({ line = 0, cells, leftOut }, at) => {
    const mark = marks.get(at);
    if (!mark || leftOut === 'title') return;
    if ('doubt' in mark) console.error(`Line ${line}: ${english._(DOUBTS[mark.doubt])}`);
    else
      warnLeftOut(line, filledCells(cells).join(' · '), english._(LEFT_OUT_REASONS[mark.leftOut]));
  });
  if (table.doubt) console.error(english._(LAYOUT_DOUBTS[table.doubt].notice));
  if (table.columns.some(({ isSecondPart }) => isSecondPart))
    console.error(
      'Some answers have a second part after a comma, which is not printed. The editor asks what it is.',
    );
  return entriesOf(table, found).map(({ word, hint }) => `${word}\t${hint}`);
});
