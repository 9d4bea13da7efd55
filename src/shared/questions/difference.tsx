import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { markDifference } from '@/engine/spelling';
import type { Card } from '@/engine/study/cards';
import { joinedUp } from '@/shared/i18n/joining';
import styles from './difference.module.css';

const MARKS = {
  del: (letter: string): MessageDescriptor => msg`wrong ${letter}`,
  ins: (letter: string): MessageDescriptor => msg`missed ${letter}`,
};

interface DifferenceProps {
  typed: string;
  card: Pick<Card, 'word' | 'language' | 'anyAccents' | 'capitalsCount'>;
  /** For a spelling that is not the reader's own. */
  label?: string;
}

type Piece = ReturnType<typeof markDifference>['typed'][number];

/** Each marked letter, and the runs between them, with Arabic letters still joined across the marks. */
function piecesOf(letters: Piece[]): Piece[] {
  const pieces: Piece[] = [];
  for (const letter of letters) {
    const last = pieces.at(-1);
    if (last && !last.differs && !letter.differs) last.text += letter.text;
    else pieces.push({ ...letter });
  }
  const texts = joinedUp(pieces.map(({ text }) => text));
  return pieces.map((piece, at) => ({ ...piece, text: texts[at] ?? '' }));
}

/** A wrong spelling over the right one. What differs is struck out in one, and underlined in the other. */
export function Difference({ typed, card, label }: DifferenceProps): ReactElement {
  const { t } = useLingui();
  const marked = markDifference(typed, card.word, card);
  const rows = [
    { label: label ?? t`You wrote`, letters: marked.typed, Mark: 'del' },
    { label: t`It is spelt`, letters: marked.right, Mark: 'ins' },
  ] as const;
  return (
    <dl className={styles.difference}>
      {rows.map(({ label, letters, Mark }) => (
        <div key={Mark}>
          <dt>{label}</dt>
          <dd lang={card.language} dir="auto" translate="no">
            <span aria-hidden>
              {piecesOf(letters).map(({ text, differs }, at) =>
                differs ? <Mark key={at}>{text}</Mark> : text,
              )}
            </span>
            <span className="visually-hidden">
              {letters
                .map(({ text, differs }) => (differs ? t(MARKS[Mark](text)) : text))
                .join(', ')}
            </span>
          </dd>
        </div>
      ))}
    </dl>
  );
}
