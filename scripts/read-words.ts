import { MAX_ENTRY_LENGTH, MAX_HINT_LENGTH } from '../src/games/words/packs/pack-record';
import { readPack, type PackLine } from '../src/games/words/packs/reader/read-pack';
import { Refusal } from '../src/shared/files/refusal';
import { runReader, warnLeftOut } from './read-command';

const WHY: Record<NonNullable<PackLine['problem']>, string> = {
  'nothing-to-guess': 'it has no letters to guess',
  'too-long': `an entry can have ${MAX_ENTRY_LENGTH} characters at most`,
  'hint-too-long': `a hint can have ${MAX_HINT_LENGTH} characters at most`,
  repeated: 'it repeats an earlier entry',
};

await runReader('read-words', async (file) => {
  const entries = await readPack(file);
  const playable = entries.filter(({ problem }) => !problem);
  if (playable.length === 0) throw new Refusal('no-words');
  for (const { line, word, problem } of entries) {
    if (problem) warnLeftOut(line, word, WHY[problem]);
  }
  return playable.map(({ word, hint }) => `${word}\t${hint}`);
});
