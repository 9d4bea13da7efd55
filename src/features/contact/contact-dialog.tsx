import type { ReactElement } from 'react';
import { create } from 'zustand';
import { canSendEmail, config } from '../../shared/browser/config';
import { Choices } from '../../shared/forms/choices';
import { Field, TextArea } from '../../shared/forms/field';
import { Form } from '../../shared/forms/form';
import { CopyButton } from '../../shared/sharing/copy-button';
import { draftStore } from '../../shared/storage/drafts';
import { reportTrouble } from '../../shared/storage/trouble';
import { Button } from '../../shared/ui/button';
import { Dialog } from '../../shared/ui/dialog';
import { focusOnMount } from '../../shared/ui/focus';
import { Message, Row } from '../../shared/ui/layout';
import { sendEmail, type Delivery } from './email';
import {
  BLANK_LETTER,
  faultsOf,
  KINDS,
  MAX_MESSAGE,
  RATINGS,
  templateFields,
  type Fault,
  type Letter,
} from './letter';
import { contactDraftFormat } from './letter-record';
import { useMessages } from './messages';

const drafts = draftStore<Letter>(contactDraftFormat);

/** Outlives the dialog, as the letter does, so that closing it loses nothing and sends nothing twice. */
const useStatus = create<'writing' | 'faulty' | 'sending' | 'sent-before-edits' | Delivery>(
  () => 'writing',
);

export function ContactDialog({ onClose }: { onClose: () => void }): ReactElement {
  const t = useMessages();
  const sent = useStatus() === 'sent';

  function close(): void {
    if (sent) useStatus.setState('writing');
    onClose();
  }

  return (
    <Dialog title={t.contact.title} onClose={close}>
      {!canSendEmail ? (
        <Message tone="warning">
          <p>{t.contact.notSetUp}</p>
          <OwnerAddress />
        </Message>
      ) : sent ? (
        <>
          <Message tone="good">{t.contact.sent}</Message>
          <Button look="primary" ref={focusOnMount} onClick={close}>
            {t.common.done}
          </Button>
        </>
      ) : (
        <ContactForm />
      )}
    </Dialog>
  );
}

function OwnerAddress(): ReactElement | null {
  const t = useMessages();
  if (!config.contactEmail) return null;
  return (
    <p>
      {t.contact.writeTo} <a href={`mailto:${config.contactEmail}`}>{config.contactEmail}</a>
    </p>
  );
}

function ContactForm(): ReactElement {
  const t = useMessages().contact;
  const {
    value: letter,
    latest,
    change: edit,
    discard,
  } = drafts.useDraft('contact', () => BLANK_LETTER);
  const status = useStatus();
  const review = letter.kind === 'review';
  const errorOf = (fault: Fault): string | null =>
    status === 'faulty' && faultsOf(letter).includes(fault) ? t.faults[fault] : null;

  async function send(): Promise<void> {
    if (useStatus.getState() === 'sending') return;
    if (faultsOf(letter).length > 0) return useStatus.setState('faulty');
    useStatus.setState('sending');
    const delivery = await sendEmail(templateFields(letter));
    if (delivery === 'sent' && latest() !== letter) return useStatus.setState('sent-before-edits');
    useStatus.setState(delivery);
    if (delivery === 'sent') discard();
    else if (!document.querySelector('dialog[open]')) reportTrouble('not-sent');
  }

  return (
    <Form onSubmit={() => void send()}>
      <Choices
        label={t.kind}
        options={KINDS}
        nameOf={(kind) => t.kinds[kind]}
        value={letter.kind}
        onChange={(kind) => edit({ kind })}
      />
      {review && (
        <Choices
          label={t.rating}
          options={RATINGS}
          nameOf={t.stars}
          value={letter.rating}
          onChange={(rating) => edit({ rating })}
        />
      )}
      {errorOf('rating') && <Message tone="bad">{t.faults.rating}</Message>}
      <Field
        label={t.name}
        detail={review ? t.optional : undefined}
        autoComplete="name"
        maxLength={100}
        value={letter.name}
        onChange={(name) => edit({ name })}
        error={errorOf('name')}
      />
      <Field
        label={t.email}
        detail={review ? t.optional : undefined}
        type="email"
        autoComplete="email"
        maxLength={254}
        value={letter.email}
        onChange={(email) => edit({ email })}
        error={errorOf('email')}
      />
      <TextArea
        label={review ? t.comment : t.message}
        detail={review ? t.optional : undefined}
        maxLength={MAX_MESSAGE}
        value={letter.message}
        onChange={(message) => edit({ message })}
        error={errorOf('message')}
      />
      {status !== 'writing' && status !== 'faulty' && status !== 'sending' && status !== 'sent' && (
        <Message tone="bad">
          <p>{t.failures[status]}</p>
          <OwnerAddress />
          <Row>
            <CopyButton label={t.copy} text={letter.message} />
          </Row>
        </Message>
      )}
      <Button type="submit" look="primary" aria-disabled={status === 'sending'}>
        {status === 'sending' ? t.sending : t.send}
      </Button>
    </Form>
  );
}
