import type { ReactElement, ReactNode } from 'react';
import { useCoreMessages } from '../i18n/core-messages';
import { Button } from './button';
import { focusOnMount } from './focus';
import { Middle, Panel, Row } from './layout';

interface PausePanelProps {
  /** Another tab is playing the game. */
  elsewhere: boolean;
  onResume: () => void;
  /** Other ways out. */
  children?: ReactNode;
}

/** Stands in for the board, so that a pause is no time to think. */
export function PausePanel({ elsewhere, onResume, children }: PausePanelProps): ReactElement {
  const t = useCoreMessages();
  const text = elsewhere ? t.common.elsewhere : t.common.paused;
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
