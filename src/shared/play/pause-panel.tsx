import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { Button } from '@/shared/ui/button';
import { focusOnMount } from '@/shared/ui/focus';
import { Middle, Panel, Row } from '@/shared/ui/layout';

interface PausePanelProps {
  /** Another tab is playing the game. */
  elsewhere: boolean;
  onResume: () => void;
  /** Other ways out. */
  children?: ReactNode;
}

/** Stands in for the board, so that a pause is no time to think. */
export function PausePanel({ elsewhere, onResume, children }: PausePanelProps): ReactElement {
  const { t } = useLingui();
  const text = elsewhere
    ? {
        title: t`Open in another tab`,
        detail: t`This game is being played in another tab. You can bring it to this one.`,
        resume: t`Continue here`,
      }
    : { title: t`Paused`, detail: t`The clock has stopped. Take your time.`, resume: t`Resume` };
  return (
    <Middle>
      <Panel centred heading={text.title}>
        <p>{text.detail}</p>
        <Button look="big" accent="green" icon="play" ref={focusOnMount} onClick={onResume}>
          {text.resume}
        </Button>
        {children && <Row>{children}</Row>}
      </Panel>
    </Middle>
  );
}
