import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { isGuess, type LeftOut } from '@/records/packs/reader/row';
import { Button } from '@/shared/ui/button';
import { Disclosure } from '@/shared/ui/disclosure';
import { Lines, Row } from '@/shared/ui/layout';
import { LEFT_OUT_REASONS } from './left-out-reasons';
import styles from './pack-preview.module.css';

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
  const { t } = useLingui();
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  return (
    <Disclosure
      open
      title={t`${plural({ lines: lines.length }, { one: '# line', other: '# lines' })} left out`}
    >
      <Lines>
        {lines.slice(0, shown).map(({ line, text, why }, at) => {
          const quoted = text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text;
          const action = isGuess(why) ? t`Bring back` : t`Correct`;
          return (
            <li key={at}>
              <p className={styles.line}>
                <bdi>{quoted}</bdi>
                <small>{`${t`Line ${line}`}: ${t(LEFT_OUT_REASONS[why])}.`}</small>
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
          <Button onClick={() => setShown(shown * 5)}>{t`Show more`}</Button>
        </Row>
      )}
    </Disclosure>
  );
}
