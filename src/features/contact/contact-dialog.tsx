import { msg, plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { create } from 'zustand';
import { canSendEmail, config } from '@/shared/browser/config';
import { Choices } from '@/shared/forms/choices';
import { Field, TextArea } from '@/shared/forms/field';
import { Form } from '@/shared/forms/form';
import { CopyButton } from '@/shared/sharing/copy-button';
import { draftStore } from '@/shared/storage/drafts';
import { reportProblem } from '@/shared/storage/trouble';
import { Button } from '@/shared/ui/button';
import { Dialog } from '@/shared/ui/dialog';
import { focusOnMount } from '@/shared/ui/focus';
import { Message, Row } from '@/shared/ui/layout';
import { contactDraftFormat } from './draft-record';
import { sendEmail, type Delivery } from './email';
import {
  BLANK_MESSAGE,
  faultsOf,
  MESSAGE_KINDS,
  MAX_MESSAGE,
  RATINGS,
  templateFields,
  type ContactFault,
  type ContactMessage,
} from './message';

const FAULTS = {
  name: msg`Tell us your name.`,
  email: msg`Type an address such as name@example.org.`,
  message: msg`Write a few words first.`,
  rating: msg`Choose from one to five stars.`,
};

const KIND_NAMES = { message: msg`Write to us`, review: msg`Leave a review` };

const FAILURES = {
  offline: msg`Not sent: there is no connection to the mail service. Your text is still here.`,
  'timed-out': msg`The mail service did not answer, so it may not have been sent. Your text is still here.`,
  'sent-before-edits': msg`What you changed while it was being sent did not go with it. Your text is still here.`,
  busy: msg`Not sent: the mail service is busy. Wait a moment and try again.`,
  refused: msg`Not sent: the mail service refused it. Your text is still here.`,
};

const drafts = draftStore<ContactMessage>(contactDraftFormat);

/** Outlives the dialog, as the draft does, so that closing it loses nothing and sends nothing twice. */
const useStatus = create<'writing' | 'faulty' | 'sending' | 'sent-before-edits' | Delivery>(
  () => 'writing',
);

export function ContactDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useLingui();
  const sent = useStatus() === 'sent';

  function close(): void {
    if (sent) useStatus.setState('writing');
    onClose();
  }

  return (
    <Dialog title={t`Contact us`} onClose={close}>
      {!canSendEmail ? (
        <Message tone="warning">
          <p>{t`The contact form is not set up on this copy of the game, so it cannot send anything.`}</p>
          <OwnerAddress />
        </Message>
      ) : sent ? (
        <>
          <Message tone="good">{t`Sent. Thank you!`}</Message>
          <Button look="primary" ref={focusOnMount} onClick={close}>
            {t`Done`}
          </Button>
        </>
      ) : (
        <ContactForm />
      )}
    </Dialog>
  );
}

function OwnerAddress(): ReactElement | null {
  const { t } = useLingui();
  if (!config.contactEmail) return null;
  return (
    <p>
      {t`You can write to`} <a href={`mailto:${config.contactEmail}`}>{config.contactEmail}</a>
    </p>
  );
}

function ContactForm(): ReactElement {
  const { t } = useLingui();
  const draft = drafts.useDraft('contact', () => BLANK_MESSAGE);
  const { value: letter, latest, change: edit, discard } = draft;
  const status = useStatus();
  const review = letter.kind === 'review';
  const errorOf = (fault: ContactFault): string | null =>
    status === 'faulty' && faultsOf(letter).includes(fault) ? t(FAULTS[fault]) : null;

  async function send(): Promise<void> {
    if (useStatus.getState() === 'sending') return;
    if (faultsOf(letter).length > 0) return useStatus.setState('faulty');
    useStatus.setState('sending');
    const delivery = await sendEmail(templateFields(letter));
    if (delivery === 'sent' && latest() !== letter) return useStatus.setState('sent-before-edits');
    useStatus.setState(delivery);
    if (delivery === 'sent') discard();
    else if (!document.querySelector('dialog[open]')) reportProblem('not-sent');
  }

  return (
    <Form onSubmit={() => void send()}>
      <Choices
        label={t`What would you like to do?`}
        options={MESSAGE_KINDS}
        nameOf={(kind) => t(KIND_NAMES[kind])}
        value={letter.kind}
        onChange={(kind) => edit({ kind })}
      />
      {review && (
        <Choices
          label={t`Your rating`}
          options={RATINGS}
          nameOf={(stars: number) => t`${plural(stars, { one: '# star', other: '# stars' })}`}
          value={letter.rating}
          onChange={(rating) => edit({ rating })}
        />
      )}
      {errorOf('rating') && <Message tone="bad">{errorOf('rating')}</Message>}
      <Field
        label={t`Name`}
        detail={review ? t`Optional.` : undefined}
        autoComplete="name"
        maxLength={100}
        value={letter.name}
        onChange={(name) => edit({ name })}
        error={errorOf('name')}
      />
      <Field
        label={t`E-mail`}
        detail={review ? t`Optional.` : undefined}
        type="email"
        autoComplete="email"
        maxLength={254}
        value={letter.email}
        onChange={(email) => edit({ email })}
        error={errorOf('email')}
      />
      <TextArea
        label={review ? t`Comment` : t`Message`}
        detail={review ? t`Optional.` : undefined}
        maxLength={MAX_MESSAGE}
        value={letter.message}
        onChange={(message) => edit({ message })}
        error={errorOf('message')}
      />
      {status !== 'writing' && status !== 'faulty' && status !== 'sending' && status !== 'sent' && (
        <Message tone="bad">
          <p>{t(FAILURES[status])}</p>
          <OwnerAddress />
          <Row>
            <CopyButton label={t`Copy message`} text={letter.message} />
          </Row>
        </Message>
      )}
      <Button type="submit" look="primary" aria-disabled={status === 'sending'}>
        {status === 'sending' ? t`Sending…` : t`Send`}
      </Button>
    </Form>
  );
}
