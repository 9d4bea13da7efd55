import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { TOO_LOUD } from '@/engine/wake-up/second-term/lesson';
import type { TermMoment } from '@/engine/wake-up/second-term/lesson-view';
import { planOf } from '@/engine/wake-up/second-term/plans';
import { TOOL_RULES } from '@/engine/wake-up/second-term/tools';
import type { TeacherPose } from '@/shared/classroom/teacher-art';
import { Icon } from '@/shared/ui/icon';
import { MOMENT_TEXTS } from '../classroom/moment-texts';
import styles from './front-wall.module.css';
import { PLACES } from './places/places';
import { Scenery } from './scenery';
import { DRUM } from './tool-art';
import type { MovesProps } from './use-moves';

const POSES: Record<TermMoment, TeacherPose> = {
  ready: 'greeting',
  lesson: 'writing',
  'final-push': 'writing',
  glance: 'suspicious',
  watching: 'glancing',
};

/** The front of the room: the teacher, and the signs that she is about to turn round. */
export function FrontWall({ lesson, live, moves: { held } }: MovesProps): ReactElement {
  const { t } = useLingui();
  const { levelId, moment, outcome, noise, drumsIn } = lesson;
  const pose = outcome ? (outcome === 'won' ? 'pleased' : 'cross') : POSES[moment];
  const withMove = Math.min(TOO_LOUD, noise + (drumsIn === 0 ? 0 : TOOL_RULES[held].noise));
  const upTo = (level: number): { transform: string } => ({
    transform: `scaleX(${level / TOO_LOUD})`,
  });

  return (
    <Scenery place={PLACES[levelId]} pose={pose}>
      {live && (
        <div className={styles.signs}>
          {planOf(lesson).noiseFade && moment !== 'ready' && (
            <div
              className={styles.sign}
              role="img"
              aria-label={t`Noise ${{ percent: noise }}%`}
              data-accent={withMove === TOO_LOUD ? 'red' : 'orange'}
            >
              <Icon name={withMove === TOO_LOUD ? 'warning' : 'sound'} />
              <span className={styles.bar}>
                <span className={styles.next} style={upTo(withMove)} />
                <span style={upTo(noise)} />
              </span>
            </div>
          )}
          {drumsIn !== null && moment !== 'ready' && (
            <p className={styles.drums} data-playing={drumsIn === 0} data-accent="green">
              <span>{DRUM}</span>
              {drumsIn === 0 ? t`Drums!` : t`Drums in ${{ seconds: drumsIn }}`}
            </p>
          )}
          {moment !== 'lesson' && (
            <p className={styles.placard} data-moment={moment} aria-hidden>
              {t(MOMENT_TEXTS[moment])}
              {moment === 'ready' && <b>{lesson.countdown}</b>}
            </p>
          )}
        </div>
      )}
    </Scenery>
  );
}
