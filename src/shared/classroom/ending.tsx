import { useEffect, type ReactElement, type ReactNode } from 'react';
import { Confetti } from '@/shared/play/confetti';
import { useSupport } from '@/shared/settings/settings';
import { playSound } from '@/shared/sound/sound';
import styles from './ending.module.css';
import { Scene, type SceneProps } from './scene';

interface EndingProps extends Pick<SceneProps, 'sign' | 'supports'> {
  /** Written on the blackboard. */
  children: ReactNode;
}

/** The end of a study or a homework. It is cheered for being reached, whatever the score. */
export function Ending({ children, ...scene }: EndingProps): ReactElement {
  const isStill = useSupport('plainType', scene.supports);
  useEffect(() => playSound('win'), []);
  return (
    <>
      <Scene {...scene} moment="finished" lit={1}>
        <div className={styles.summary} data-testid="summary">
          {children}
        </div>
      </Scene>
      {!isStill && <Confetti />}
    </>
  );
}
