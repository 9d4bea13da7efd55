import type { ReactElement } from 'react';
import { useCoreMessages } from '../../i18n/core-messages';
import { Button } from '../../ui/button';
import { Message, Row } from '../../ui/layout';

export function NoWord({ onRetry }: { onRetry: () => void }): ReactElement {
  const t = useCoreMessages();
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
