import { Fragment, type ReactElement, type ReactNode } from 'react';
import type { PlayerView } from '../../../engine/room/room-view';
import { SHAPES, type WhoDetail } from '../../../engine/room/who-round';
import { useOnChange } from '../../../shared/play/on-change';
import { Options } from '../../../shared/play/options';
import { playSound } from '../../../shared/sound/sound';
import { focusOnMount } from '../../../shared/ui/focus';
import { Middle } from '../../../shared/ui/layout';
import { useMessages } from '../messages';
import { ShapeMark } from '../shape-mark';
import { answerAmong, sendMove, useMovesOnTheirWay } from './moves';
import styles from './phone.module.css';
import { Verdict } from './verdict';
import { Answered } from './waiting';

/** Four shapes. The names that they stand for are on the projector alone. */
export function WhoPlay({ view, round }: { view: PlayerView; round: WhoDetail }): ReactElement {
  const t = useMessages().rooms;
  const sent = answerAmong(useMovesOnTheirWay(view));
  const picked = round.picked ?? sent;
  const { answer } = view;
  const right = answer !== null && round.picked === answer;
  useOnChange(answer, () => playSound(right ? 'right' : 'wrong'));

  const named = (option: string | null): ReactNode =>
    SHAPES.filter((shape) => shape === option).map((shape) => (
      <Fragment key={shape}>
        <ShapeMark shape={shape} />
        {t.shapes[shape]}
      </Fragment>
    ));

  if (answer !== null)
    return (
      <Middle>
        <Verdict view={view} right={right}>
          <p className={styles.shape}>{named(answer)}</p>
        </Verdict>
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
      aria-label={t.games.who.title}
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
