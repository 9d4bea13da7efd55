import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { Failure } from '@/shared/forms/failure';
import { Screen } from '@/shared/screen/screen';
import { Button } from '@/shared/ui/button';
import { Middle, Panel } from '@/shared/ui/layout';

interface OpeningProps {
  heading?: string;
  error?: Error | null;
  onRetry?: () => unknown;
  children?: ReactNode;
}

/** What a link shows on the way to where it leads: that it is loading, why it failed, or news. */
export function Opening({ heading, error, onRetry, children }: OpeningProps): ReactElement {
  const { t } = useLingui();
  return (
    <Screen title={t`Homework`} accent="orange">
      <Middle>
        <Panel centred accent="orange" heading={heading}>
          {error ? <Failure error={error} /> : (children ?? <p role="status">{t`Loading…`}</p>)}
          {error && onRetry && (
            <Button icon="retry" onClick={() => void onRetry()}>
              {t`Try again`}
            </Button>
          )}
        </Panel>
      </Middle>
    </Screen>
  );
}
