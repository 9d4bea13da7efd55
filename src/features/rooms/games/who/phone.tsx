import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { SHAPES, whoRules, type WhoDetail } from '@/engine/room/who/who-rules';
import { Countdown } from '@/features/rooms/countdown';
import { answerAmong, sendMove, useMovesOnTheirWay } from '@/features/rooms/phone/moves';
import { RoundVerdict } from '@/features/rooms/phone/verdict';
import { Answered } from '@/features/rooms/phone/waiting';
import { useOnChange } from '@/shared/play/on-change';
import { Options } from '@/shared/play/options';
import { playSound } from '@/shared/sound/sound';
import { focusOnMount } from '@/shared/ui/focus';
import { Middle } from '@/shared/ui/layout';
import type { PhoneGame, PhoneProps } from '../room-game';
import { withRound } from '../with-round';
import styles from './phone.module.css';
import { SHAPE_MARKS, ShapeMark } from './shape-mark';

export const whoOnPhone: PhoneGame = {
  rules: whoRules,
  title: msg({ context: 'name of a game', message: `Who is this?` }),
  briefing: msg`Look at the face on the big screen, and press the shape beside the right name.`,
  Countdown: (props) => <Countdown {...props} needsProjector />,
  Phone: withRound(whoRules, WhoPlay),
};

/** Four shapes. The names that they stand for are on the projector alone. */
function WhoPlay({ view, round }: PhoneProps & { round: WhoDetail }): ReactElement {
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
        {t(SHAPE_MARKS[shape].name)}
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
      aria-label={t(whoOnPhone.title)}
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
