import type { ReactElement, ReactNode } from 'react';
import { Failure } from '../../shared/forms/failure';
import { Screen } from '../../shared/screen/screen';
import { Button } from '../../shared/ui/button';
import { Middle, Panel } from '../../shared/ui/layout';
import { useMessages } from './messages';

interface OpeningProps {
  heading?: string;
  error?: Error | null;
  onRetry?: () => unknown;
  children?: ReactNode;
}

/** What a link shows on the way to where it leads: that it is loading, why it failed, or news. */
export function Opening({ heading, error, onRetry, children }: OpeningProps): ReactElement {
  const { homework: t, common } = useMessages();
  return (
    <Screen title={t.title} accent="orange">
      <Middle>
        <Panel centred accent="orange" heading={heading}>
          {error ? <Failure error={error} /> : (children ?? <p role="status">{common.loading}</p>)}
          {error && onRetry && (
            <Button icon="retry" onClick={() => void onRetry()}>
              {common.tryAgain}
            </Button>
          )}
        </Panel>
      </Middle>
    </Screen>
  );
}
