import { useLingui } from '@lingui/react/macro';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import type { PlayerView } from '@/engine/room/room-view';
import { SHAPES, type WhoDetail } from '@/engine/room/who/who-rules';
import { answerAmong, sendMove, useMovesOnTheirWay } from '@/features/rooms/phone/moves';
import { RoundVerdict } from '@/features/rooms/phone/verdict';
import { Answered } from '@/features/rooms/phone/waiting';
import { useOnChange } from '@/shared/play/on-change';
import { Options } from '@/shared/play/options';
import { playSound } from '@/shared/sound/sound';
import { focusOnMount } from '@/shared/ui/focus';
import { Middle } from '@/shared/ui/layout';
import { ShapeMark } from './shape-mark';
import { SHAPE_NAMES } from './shape-names';
import styles from './who-play.module.css';

/** Four shapes. The names that they stand for are on the projector alone. */
export function WhoPlay({ view, round }: { view: PlayerView; round: WhoDetail }): ReactElement {
  const { t } = useLingui();
  const sent = answerAmong(useMovesOnTheirWay(view));
  const picked = round.picked ?? sent;
  const { answer } = view;
  const right = answer !== null && round.picked === answer;
  useOnChange(answer, () => playSound(right ? 'right' : 'wrong'));

  const named = (option: string | null): ReactNode =>
    SHAPES.filter((shape) => shape === option).map((shape) => (
      <Fragment key={shape}>
        <ShapeMark shape={shape} />
        {t(SHAPE_NAMES[shape])}
      </Fragment>
    ));

  if (answer !== null)
    return (
      <Middle>
        <RoundVerdict view={view} right={right}>
          <p className={styles.shape}>{named(answer)}</p>
        </RoundVerdict>
      </Middle>
    );
  if (picked !== null)
    return (
      <Answered isStored={round.picked !== null}>
        <p className={styles.shape}>{named(picked)}</p>
      </Answered>
    );
  return (
    <div
      className={styles.shapes}
      role="group"
      aria-label={t({ context: 'name of a game', message: `Who is this?` })}
      tabIndex={-1}
      ref={focusOnMount}
    >
      <Options
        options={[...SHAPES]}
        picked={null}
        answer={null}
        onPick={(given) => given && sendMove(view, { type: 'answer', given })}
      >
        {named}
      </Options>
    </div>
  );
}
