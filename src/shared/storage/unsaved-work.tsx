import type { ReactElement } from 'react';
import { ConfirmButton } from '../forms/confirm-button';
import { ButtonLink } from '../ui/button';
import { Message, Row } from '../ui/layout';
import { useMessages } from './messages';

/** The way back to each of these drafts. */
export function UnsavedWork({ routes }: { routes: string[] }): ReactElement[] {
  const t = useMessages();
  return routes.map((route) => (
    <Message key={route} tone="warning">
      <Row>
        {t.drafts.unsaved}
        <ButtonLink to={route}>{t.drafts.resume}</ButtonLink>
      </Row>
    </Message>
  ));
}

export function DiscardButton({ onDiscard }: { onDiscard: () => void }): ReactElement {
  const t = useMessages().drafts;
  return (
    <ConfirmButton
      icon="retry"
      label={t.discard}
      question={t.reallyDiscard}
      confirmLabel={t.yesDiscard}
      onConfirm={onDiscard}
    />
  );
}
