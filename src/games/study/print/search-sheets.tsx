import { msg, plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useMemo, type ReactElement } from 'react';
import { groupBy } from '@/engine/collections';
import type { Seed } from '@/engine/random';
import { makeWordSearch, type UnplacedWord } from '@/engine/word-search/word-search';
import { Paper } from '@/shared/paper/paper';
import { Button } from '@/shared/ui/button';
import { Message } from '@/shared/ui/layout';
import { LetterGrid } from './letter-grid';
import { Note } from './note';
import { directionOfPack, notesByWord, pagesOf, type Printout } from './printout';
import styles from './sheets.module.css';
import { Worksheet } from './worksheet';

const LEFT_OUT_REASONS = {
  script: msg`Not written in letters that can stand one to a square`,
  number: msg`A number`,
  inside: msg`Inside other words, so it would be found more than once`,
  'too-short': msg`Only one letter`,
  'too-long': msg`More than 20 letters`,
  'no-room': msg`No room left in the grid`,
};

interface SearchSheetsProps {
  printout: Printout;
  anyDirection: boolean;
  seed: Seed;
  onAnother: () => void;
}

export function SearchSheets({
  printout,
  anyDirection,
  seed,
  onAnother,
}: SearchSheetsProps): ReactElement {
  const { t } = useLingui();
  const { entries, language, withAnswers } = printout;
  const notes = useMemo(() => notesByWord(entries), [entries]);
  const searches = useMemo(
    () =>
      pagesOf([...notes.keys()]).map((words, at) =>
        makeWordSearch({ words, language, anyDirection, seed: seed + at }),
      ),
    [notes, language, anyDirection, seed],
  );
  const puzzles = searches.filter(({ placed }) => placed.length > 0);
  const unplaced = searches.flatMap((search) => search.unplaced);
  if (puzzles.length === 0 && unplaced.some(({ why }) => why === 'script'))
    return (
      <Message tone="warning">{t`These words cannot make a word search: they are not written in letters that can stand one to a square. The other two sheets can be printed.`}</Message>
    );

  const widthOf = (word: string): number =>
    word.length + Math.min(notes.get(word)?.length ?? 0, 16) * 0.75;
  const direction = directionOfPack(printout);
  const task = anyDirection
    ? t`Find these words. They go in any direction, even backwards.`
    : t`Find these words. They go across and down.`;
  // All the puzzles come first, so that the answers can be left out of the copies.
  const sheets = (withAnswers ? [false, true] : [false]).flatMap((isSolved) =>
    puzzles.map(({ grid, placed, unplaced: left }, at) => (
      <Worksheet
        key={`${isSolved} ${at}`}
        whole
        signed={!isSolved}
        printout={printout}
        title={isSolved ? t`Answers` : t`Word search`}
        page={[at, puzzles.length]}
        task={isSolved ? undefined : task}
      >
        <LetterGrid grid={grid} ringed={isSolved ? placed : []} direction={direction} />
        <ul
          className={styles.bank}
          lang={language}
          dir={direction}
          style={{ '--longest': Math.max(...placed.map(({ word }) => widthOf(word))) }}
        >
          {placed.map(({ word }) => (
            <li key={word}>
              <bdi>{word}</bdi>
              <Note>{notes.get(word)}</Note>
            </li>
          ))}
        </ul>
        {isSolved && left.length > 0 && <UnplacedWords words={left} />}
      </Worksheet>
    )),
  );

  return (
    <>
      {unplaced.length > 0 && (
        <Message tone="warning">
          <UnplacedWords words={unplaced} />
        </Message>
      )}
      {puzzles.length > 0 && (
        <Paper
          actions={
            <Button icon="retry" onClick={onAnother}>
              {t`New puzzle`}
            </Button>
          }
        >
          {sheets}
        </Paper>
      )}
    </>
  );
}

/** Long answers would leave the grid no room on its page. */
const startOf = (word: string): string => word.replace(/^(.{30}).{2,}/u, '$1…');

function UnplacedWords({ words }: { words: UnplacedWord[] }): ReactElement {
  const { t } = useLingui();
  return (
    <div className={styles.unplaced}>
      <p>{t`${plural({ words: words.length }, { one: '# word is', other: '# words are' })} not in the word search:`}</p>
      <ul>
        {[...groupBy(words, ({ why }) => why)].map(([why, group]) => (
          <li key={why}>
            {t(LEFT_OUT_REASONS[why])}:{' '}
            <bdi>{group.map(({ word }) => startOf(word)).join(' · ')}</bdi>
          </li>
        ))}
      </ul>
    </div>
  );
}
