import type { ReactElement } from 'react';
import { ConfirmButton } from '../forms/confirm-button';
import { ButtonLink } from '../ui/button';
import { Message, Row } from '../ui/layout';
import { useDrafts } from './drafts';
import { useMessages } from './messages';

/** The way back to each draft whose route starts with `under`. */
export function UnsavedWork({ under }: { under: string }): ReactElement[] {
  const t = useMessages();
  return Object.keys(useDrafts())
    .filter((route) => route.startsWith(under))
    .map((route) => (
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
