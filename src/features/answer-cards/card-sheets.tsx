import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { CELLS, MARGIN, PATTERN, patternOf } from '@/shared/answer-cards/markers';
import { Sheet } from '@/shared/paper/paper';
import styles from './card-sheets.module.css';

export interface PrintedCard {
  card: number;
  /** Neither is on a card of a numbered set. */
  pupil?: string;
  className?: string;
}

export type PerSheet = 1 | 2;

/** In cells. On paper a letter is 2 mm tall, which is too small for a neighbour to read. */
const LETTER_SIZES = { 1: 0.13, 2: 0.23 };

interface CardSheetsProps {
  cards: PrintedCard[];
  perSheet: PerSheet;
}

export function CardSheets({ cards, perSheet }: CardSheetsProps): ReactElement[] {
  const { t } = useLingui();
  return Array.from({ length: Math.ceil(cards.length / perSheet) }, (_, sheet) => (
    <Sheet key={sheet}>
      {cards.slice(sheet * perSheet, (sheet + 1) * perSheet).map(({ card, pupil, className }) => (
        <div key={card} className={perSheet === 1 ? styles.whole : styles.half}>
          <Marker card={card} perSheet={perSheet} />
          <div className={styles.flap}>
            <h2 dir="auto">{pupil ?? t`Card ${card}`}</h2>
            {pupil && (
              <p>
                <bdi>{className}</bdi> · {t`Card ${card}`}
              </p>
            )}
            <p>{t`Fold this part back. Hold the card by its edges, with your answer’s letter on top.`}</p>
          </div>
        </div>
      ))}
    </Sheet>
  ));
}

/** The white cells are one path, as cells drawn apart would print with hairlines between them. */
function Marker({ card, perSheet }: { card: number; perSheet: PerSheet }): ReactElement {
  const { t } = useLingui();
  const size = CELLS + 2 * MARGIN;
  const holes = patternOf(card).map((isWhite, at) =>
    isWhite ? `M${(at % PATTERN) + 1} ${Math.floor(at / PATTERN) + 1}v1h1v-1z` : '',
  );
  return (
    <svg
      viewBox={`${-MARGIN} ${-MARGIN} ${size} ${size}`}
      role="img"
      aria-label={t`Card ${card}`}
      data-testid="answer-card"
    >
      <rect width={CELLS} height={CELLS} />
      <path d={holes.join('')} fill="white" />
      {[...'ABCD'].map((letter, turn) => (
        <text
          key={letter}
          x={CELLS / 2}
          y={-MARGIN * 0.4}
          fontSize={LETTER_SIZES[perSheet]}
          transform={`rotate(${turn * 90} ${CELLS / 2} ${CELLS / 2})`}
        >
          {letter}
        </text>
      ))}
    </svg>
  );
}
