import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { ReadAloudButton } from '@/shared/sound/read-aloud';
import { Button } from '@/shared/ui/button';
import { focusOnMount } from '@/shared/ui/focus';
import { Panel } from '@/shared/ui/layout';
import styles from './briefing.module.css';
import { PaceSetting } from './pace-setting';
import type { StudentKind } from './student-kinds';

interface BriefingProps {
  title: string;
  idea: string;
  /** Stands beside the idea. */
  picture?: ReactNode;
  kinds: StudentKind[];
  /** Short lines, such as how long it lasts. */
  facts: string[];
  /** False for a lesson with no clock. */
  hasPace?: boolean;
  onStart: () => void;
  /** Another way to start. */
  children?: ReactNode;
}

export function Briefing(props: BriefingProps): ReactElement {
  const { t } = useLingui();
  const { title, idea, picture, kinds, facts, hasPace = true, onStart, children } = props;
  return (
    <div className={styles.briefing}>
      <Panel centred accent="yellow" heading={title}>
        <div id="briefing" className={styles.lines}>
          <div className={styles.idea}>
            {picture && <div>{picture}</div>}
            <p>{idea}</p>
          </div>
          {kinds.map((kind) => (
            <div key={kind.ideaOf} className={styles.kind}>
              <div>{kind.picture}</div>
              <p>{t(kind.text)}</p>
            </div>
          ))}
          <p className={styles.facts}>{facts.join('\n')}</p>
        </div>
        <div className={styles.controls}>
          <ReadAloudButton
            text={[idea, ...kinds.map(({ text }) => t(text)), ...facts].join('\n')}
          />
          {hasPace && <PaceSetting brief />}
          <Button
            look="primary"
            accent="green"
            icon="play"
            aria-describedby="briefing"
            ref={focusOnMount}
            onClick={onStart}
          >
            {t`Start`}
          </Button>
          {children}
        </div>
      </Panel>
    </div>
  );
}
