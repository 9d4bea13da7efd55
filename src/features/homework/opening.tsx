import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { Redirect } from 'wouter';
import { Refusal } from '@/shared/files/refusal';
import { Failure } from '@/shared/forms/failure';
import { Screen } from '@/shared/screen/screen';
import { useFragment } from '@/shared/sharing/use-fragment';
import type { SaveFormat } from '@/shared/storage/save-format';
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

interface FromLinkProps<T> {
  format: SaveFormat<T>;
  /** Where an address with no fragment leads. Without this, it is a damaged link. */
  bareTo?: string;
  children: (link: T) => ReactElement;
}

/** Shows what the address's fragment holds, or else why it cannot be opened. */
export function FromLink<T>({ format, bareTo, children }: FromLinkProps<T>): ReactElement {
  const link = useFragment(format);
  if (link instanceof Refusal) return <Opening error={link} />;
  if (link) return children(link);
  return bareTo ? (
    <Redirect replace to={bareTo} />
  ) : (
    <Opening error={new Refusal('link-damaged')} />
  );
}
