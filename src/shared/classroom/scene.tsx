import { memo, type ReactElement, type ReactNode } from 'react';
import type { Supports } from '@/engine/supports';
import { useFrameLater } from '@/shared/play/frame-later';
import { useOnChange } from '@/shared/play/on-change';
import { figureOf, useSettings, useSupport } from '@/shared/settings/settings';
import { NeonSign } from '@/shared/signs/neon-sign';
import type { SignId } from '@/shared/signs/sign-ids';
import { playSound } from '@/shared/sound/sound';
import blackboard from './blackboard.module.css';
import { OwnPupil, Pupils } from './pupils';
import { REACTIONS, type SceneMoment } from './reactions';
import { Bookshelf, WallWindow } from './room-props';
import styles from './scene.module.css';
import { TeacherArt } from './teacher-art';

export interface SceneProps {
  moment: SceneMoment;
  sign: SignId;
  /** How much of the sign is lit, from 0 to 1. */
  lit: number;
  /** How many answers this question has had. */
  answers?: number;
  supports?: Supports;
}

/** The classroom that words are learnt in. `children` are written on its blackboard. */
export function Scene({ children, ...scene }: SceneProps & { children: ReactNode }): ReactElement {
  return (
    <div className={styles.room} data-testid="scene" data-moment={scene.moment}>
      <div className={`${blackboard.frame} ${styles.blackboard}`}>
        <div className={styles.writing} data-slate data-accent="cyan">
          {children}
        </div>
        <div className={blackboard.ledge} />
      </div>
      <Scenery {...useFollowing(scene)} />
    </div>
  );
}

/** For a board with a picture of its own, which leaves room only for the sign and her student. She never sits by a gallows. */
export function SceneCorner(scene: SceneProps): ReactElement {
  const { sign, lit, moment, answers } = useFollowing(scene);
  const figure = useSettings((settings) => figureOf(settings, !!scene.supports?.gentleFigure));
  return (
    <div className={styles.corner} aria-hidden>
      <div>
        <NeonSign sign={sign} lit={lit} />
      </div>
      {figure !== 'gallows' && (
        <div>
          <OwnPupil moment={moment} answers={answers} />
        </div>
      )}
    </div>
  );
}

interface SceneryProps extends Required<Omit<SceneProps, 'supports'>> {
  isStill: boolean;
}

/** The drawings follow an answer by a frame, so that they never hold up its verdict. */
function useFollowing({ moment, sign, lit, answers = 0, supports }: SceneProps): SceneryProps {
  useOnChange(lit, () => playSound('hum'));
  return {
    sign,
    moment: useFrameLater(moment),
    lit: useFrameLater(lit),
    answers: useFrameLater(answers),
    isStill: useSupport('plainType', supports),
  };
}

const Scenery = memo(function Scenery({ sign, lit, ...pupils }: SceneryProps): ReactElement {
  const { moment, isStill } = pupils;
  return (
    <>
      <div className={styles.window}>
        <WallWindow />
      </div>
      <div className={styles.shelf}>
        <Bookshelf />
      </div>
      <div className={styles.sign}>
        <NeonSign sign={sign} lit={lit} />
      </div>
      <div className={styles.teacher}>
        <div>
          <TeacherArt pose={isStill ? 'greeting' : REACTIONS[moment].teacher} />
        </div>
      </div>
      <div className={styles.floor} dir="ltr" aria-hidden>
        <Pupils {...pupils} />
      </div>
    </>
  );
});
