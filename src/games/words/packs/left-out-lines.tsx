import { useState, type ReactElement } from 'react';
import { Button } from '../../../shared/ui/button';
import { Disclosure } from '../../../shared/ui/disclosure';
import { Lines, Row } from '../../../shared/ui/layout';
import { useMessages } from './messages';
import styles from './pack-preview.module.css';
import { isGuess, type LeftOut } from './reader/row';

const SHOWN_AT_FIRST = 10;
const QUOTED_LENGTH = 40;

interface LeftOutLinesProps {
  lines: LeftOut[];
  /** For a line that the reader guessed was no entry. */
  onBringBack: (text: string) => void;
  /** For one that cannot be an entry as it stands. */
  onEdit: (line: number) => void;
}

export function LeftOutLines({ lines, onBringBack, onEdit }: LeftOutLinesProps): ReactElement {
  const { packs: t, reading } = useMessages();
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  return (
    <Disclosure open title={t.leftOut(lines.length)}>
      <Lines>
        {lines.slice(0, shown).map(({ line, text, why }, at) => {
          const quoted = text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text;
          const action = isGuess(why) ? t.bringBack : t.correct;
          return (
            <li key={at}>
              <p className={styles.line}>
                <bdi>{quoted}</bdi>
                <small>{`${reading.line(line)}: ${t.why[why]}.`}</small>
              </p>
              <Button
                aria-label={`${action}: ${quoted}`}
                onClick={() => (isGuess(why) ? onBringBack(text) : onEdit(line))}
              >
                {action}
              </Button>
            </li>
          );
        })}
      </Lines>
      {lines.length > shown && (
        <Row>
          <Button onClick={() => setShown(shown * 5)}>{reading.showMore}</Button>
        </Row>
      )}
    </Disclosure>
  );
}
