import type { ReactElement } from 'react';
import { Button } from '../../shared/ui/button';
import { Message, Row } from '../../shared/ui/layout';
import { useMessages } from './messages';

export function NoWord({ onRetry }: { onRetry: () => void }): ReactElement {
  const t = useMessages();
  return (
    <Message tone="bad">
      <Row>
        {t.words.noWord}
        <Button icon="retry" onClick={onRetry}>
          {t.common.tryAgain}
        </Button>
      </Row>
    </Message>
  );
}
