import type { ReactElement } from 'react';
import { GREEN, ORANGE, PAPER, PINK, RED, VIOLET } from '@/shared/avatars/palette';
import { Stroke, oval, NeonStroke } from '@/shared/avatars/shapes';
import styles from './seat-art.module.css';
import { sticker } from './tool-art';

const BUBBLE = 'M10 4H30Q38 4 38 12V18Q38 26 30 26H17L6 35l3-9Q2 25 2 18V12Q2 4 10 4Z';

/** With a sleep mask pushed up on the forehead. They are drawn round the middle of the face. */
export const EARMUFFS = (
  <>
    <NeonStroke d="M-23-2C-28-38 28-38 23-2" colour={PAPER} width={3.6} />
    <path d="M-21-19Q0-28 21-19Q23-6 11-7Q4-7 0-11Q-4-7-11-7Q-23-6-21-19Z" fill={ORANGE} />
    <Stroke d="M-15-16q5 5 10 0M5-16q5 5 10 0" />
    <path d={oval(-24, 3, 9.5, 11.5) + oval(24, 3, 9.5, 11.5)} fill={ORANGE} />
    <path d={oval(-25, 3, 4, 5.5) + oval(25, 3, 4, 5.5)} fill={PAPER} stroke="none" />
  </>
);

export const CHATTER_ART = sticker(
  <>
    <path d={BUBBLE} fill={PAPER} />
    <Stroke
      d="M9 11q2-3 4.4 0t4.4 0t4.4 0t4.4 0t4.4 0M9 19q2-3 4.4 0t4.4 0t4.4 0t4.4 0"
      colour={PINK}
      width={2.6}
    />
  </>,
);

export const CHATTER = {
  on: <span className={styles.chatter}>{CHATTER_ART}</span>,
  off: (
    <span className={styles.chatter}>
      {sticker(
        <>
          <path
            d={BUBBLE}
            fill="var(--panel)"
            stroke="var(--pink)"
            strokeWidth={2.4}
            strokeDasharray="3 5"
          />
          <Stroke d="M12 15h0M20 15h0M28 15h0" colour="var(--pink)" width={4.4} />
        </>,
      )}
    </span>
  ),
};

export const SNORE = (
  <span className={styles.snore}>
    {sticker(
      <NeonStroke d="M29 22q-7 3-8 11M25 12Q12 17 11 32M21 2Q3 10 2 30" colour={RED} width={2.8} />,
    )}
  </span>
);

export const NEIGHBOUR_ARROWS = {
  up: (
    <span className={styles.neighbourArrow}>
      {sticker(<path d="M20 2L38 22H27V38H13V22H2Z" fill={GREEN} strokeWidth={4} />)}
    </span>
  ),
  down: (
    <span className={styles.neighbourArrow}>
      {sticker(<path d="M20 38L38 18H27V2H13V18H2Z" fill={RED} strokeWidth={4} />)}
    </span>
  ),
};

export const CLOUD_ART = sticker(
  <>
    <path
      d="M9 27a6.5 6.5 0 0 1-1-13a7 7 0 0 1 11-4a7 7 0 0 1 12 4a6.5 6.5 0 0 1 0 13Z"
      fill={VIOLET}
      strokeWidth={1}
    />
    <path
      d={oval(4, 32, 1.8) + oval(36, 31, 2.2) + oval(37, 9, 1.5)}
      fill={VIOLET}
      strokeWidth={0.8}
    />
  </>,
);

export function Cloud({ seconds }: { seconds: number }): ReactElement {
  return (
    <span className={styles.cloud} data-seconds={seconds}>
      {CLOUD_ART}
    </span>
  );
}
