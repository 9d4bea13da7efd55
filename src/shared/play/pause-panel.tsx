import type { ReactElement, ReactNode } from 'react';
import { useMessages } from '../i18n/translation';
import { Button } from '../ui/button';
import { focusOnMount } from '../ui/focus';
import { Middle, Panel, Row } from '../ui/layout';

interface PausePanelProps {
  /** Another tab is playing the game. */
  elsewhere: boolean;
  onResume: () => void;
  /** Other ways out. */
  children?: ReactNode;
}

/** Stands in for the board, so that a pause is no time to think. */
export function PausePanel({ elsewhere, onResume, children }: PausePanelProps): ReactElement {
  const t = useMessages();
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
