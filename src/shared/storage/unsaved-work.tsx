import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { ConfirmButton } from '@/shared/forms/confirm-button';
import { ButtonLink } from '@/shared/ui/button';
import { Message, Row } from '@/shared/ui/layout';

/** The way back to each of these drafts. */
export function UnsavedWork({ routes }: { routes: string[] }): ReactElement[] {
  const { t } = useLingui();
  return routes.map((route) => (
    <Message key={route} tone="warning">
      <Row>
        {t`You left something unsaved.`}
        <ButtonLink to={route}>{t`Go back to it`}</ButtonLink>
      </Row>
    </Message>
  ));
}

export function DiscardButton({ onDiscard }: { onDiscard: () => void }): ReactElement {
  const { t } = useLingui();
  return (
    <ConfirmButton
      icon="retry"
      label={t`Start again`}
      question={t`What you have not saved here will be thrown away.`}
      confirmLabel={t`Yes, throw it away`}
      onConfirm={onDiscard}
    />
  );
}
