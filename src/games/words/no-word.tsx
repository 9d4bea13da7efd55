import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Button } from '@/shared/ui/button';
import { Message, Row } from '@/shared/ui/layout';

export function NoWord({ onRetry }: { onRetry: () => void }): ReactElement {
  const { t } = useLingui();
  return (
    <Message tone="bad">
      <Row>
        {t`The words could not be loaded. Check your connection.`}
        <Button icon="retry" onClick={onRetry}>
          {t`Try again`}
        </Button>
      </Row>
    </Message>
  );
}
