import type { ReactElement } from 'react';
import { useMessages } from '../i18n/messages';
import { useDrafts } from '../state/drafts';
import { ButtonLink } from '../ui/button';
import { Message, Row } from '../ui/layout';
import { ConfirmButton } from './confirm-button';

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
