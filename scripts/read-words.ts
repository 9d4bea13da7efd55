import { DOUBT_TEXTS } from '@/features/packs/editor/doubt-texts';
import { LEFT_OUT_REASONS } from '@/features/packs/editor/left-out-reasons';
import { fileText } from '@/records/packs/reader/open-file';
import { readPack } from '@/records/packs/reader/read-pack';
import { Refusal } from '@/shared/files/refusal';
import { english, runReader, warnLeftOut } from './read-command';

await runReader('read-words', async (file, language, sayCodePage) => {
  const { entries, leftOut, doubt } = await readPack(await fileText(file, language, sayCodePage));
  if (entries.length === 0) throw new Refusal('no-words');
  for (const { line, text, why } of leftOut)
    warnLeftOut(line, text, english._(LEFT_OUT_REASONS[why]));
  if (doubt) console.error(english._(DOUBT_TEXTS[doubt.taken].notice));
  return entries.map(({ word, hint }) => `${word}\t${hint}`);
});
