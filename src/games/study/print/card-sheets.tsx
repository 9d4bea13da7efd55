import { useLingui } from '@lingui/react/macro';
import { Fragment, type ReactElement } from 'react';
import { givesAway } from '@/engine/rounds/hints';
import { entryKey, type PackEntry } from '@/engine/study/cards';
import { Cutouts, Paper } from '@/shared/paper/paper';
import { EntryPicture } from '@/shared/questions/entry-picture';
import { AnswerKey } from './answer-key';
import { Note } from './note';
import type { Printout } from './printout';
import styles from './sheets.module.css';
import { Worksheet } from './worksheet';

/** In `em`: the largest type in which the text fits a card, and its longest word one line. */
function sizeFor(text: string, most: number, across: number): number {
  const width = 44 / across - 2.5;
  const longest = Math.max(...text.split(/[ -]/).map((word) => word.length));
  const fitting = Math.min(width / (longest * 0.62), Math.sqrt((width * 5.5) / text.length));
  return Math.max(0.7, Math.min(most, fitting));
}

const clueOf = ({ word, hint }: PackEntry): string => (givesAway(hint, word) ? '' : hint);

/** A card for each word, and beside it one for its clue. All are one size, so that none stands out. */
export function CardSheets({ printout }: { printout: Printout }): ReactElement {
  const { t } = useLingui();
  const { entries, language, hintLanguage = language } = printout;
  const hasClues = entries.some((entry) => clueOf(entry) || entry.picture || entry.image);
  const isShort = entries.every(
    ({ word, hint, image }) => word.length <= 14 && hint.length <= 70 && !image,
  );
  const across = isShort ? 4 : 2;
  const sized = (text: string, most: number): { fontSize: string } => ({
    fontSize: `${sizeFor(text, most, across)}em`,
  });

  return (
    <Paper>
      <Worksheet
        printout={printout}
        title={t`Cards`}
        task={
          hasClues
            ? t`Cut along the dashed lines. Mix the cards, then match each word with its hint.`
            : t`Cut along the dashed lines.`
        }
      >
        <Cutouts across={across}>
          {entries.map((entry) => {
            const { word, picture, image } = entry;
            // A picture needs no words, and so serves a child who cannot yet read them.
            const clue = picture ?? clueOf(entry);
            return (
              <Fragment key={entryKey(entry)}>
                <li className={styles.card} lang={language}>
                  <bdi style={sized(word, 2.2)}>{word}</bdi>
                  <Note>{entry.note}</Note>
                </li>
                {image && (
                  <li className={styles.pictureCard} lang={hintLanguage}>
                    <EntryPicture image={image} />
                    {clueOf(entry) && <bdi style={sized(clueOf(entry), 0.9)}>{clueOf(entry)}</bdi>}
                  </li>
                )}
                {hasClues && !image && (
                  <li className={styles.card} lang={hintLanguage}>
                    <bdi
                      className={picture && styles.picture}
                      style={picture ? { fontSize: '3.5em' } : sized(clue, 1.2)}
                    >
                      {clue}
                    </bdi>
                  </li>
                )}
              </Fragment>
            );
          })}
        </Cutouts>
      </Worksheet>
      {printout.withAnswers && <AnswerKey printout={printout} />}
    </Paper>
  );
}
