import { en } from '../src/games/words/packs/messages';
import { fileText } from '../src/games/words/packs/reader/open-file';
import { readPack } from '../src/games/words/packs/reader/read-pack';
import { Refusal } from '../src/shared/files/refusal';
import { runReader, warnLeftOut } from './read-command';

await runReader('read-words', async (file) => {
  const { entries, leftOut, doubt } = await readPack(await fileText(file));
  if (entries.length === 0) throw new Refusal('no-words');
  for (const { line, text, why } of leftOut) warnLeftOut(line, text, en.packs.why[why]);
  if (doubt) console.error(en.packs.doubts[doubt.taken].notice);
  return entries.map(({ word, hint }) => `${word}\t${hint}`);
});
