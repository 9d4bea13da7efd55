import type { ReactElement } from 'react';
import { markDifference } from '../../../engine/spelling';
import type { Card } from '../../../engine/words/cards';
import styles from './difference.module.css';
import { useMessages } from './messages';

interface DifferenceProps {
  typed: string;
  card: Pick<Card, 'word' | 'language' | 'anyAccents'>;
  /** For a spelling that is not the reader's own. */
  label?: string;
}

/** A wrong spelling over the right one. What differs is struck out in one, and underlined in the other. */
export function Difference({ typed, card, label }: DifferenceProps): ReactElement {
  const t = useMessages().learn;
  const marked = markDifference(typed, card.word, card);
  const rows = [
    { label: label ?? t.youWrote, letters: marked.typed, Mark: 'del' },
    { label: t.itIsSpelt, letters: marked.right, Mark: 'ins' },
  ] as const;
  return (
    <dl className={styles.difference}>
      {rows.map(({ label, letters, Mark }) => (
        <div key={Mark}>
          <dt>{label}</dt>
          <dd lang={card.language} dir="auto" translate="no">
            <span aria-hidden>
              {letters.map(({ text, differs }, at) =>
                differs ? <Mark key={at}>{text}</Mark> : text,
              )}
            </span>
            <span className="visually-hidden">
              {letters
                .map(({ text, differs }) => (differs ? t.marks[Mark](text) : text))
                .join(', ')}
            </span>
          </dd>
        </div>
      ))}
    </dl>
  );
}
