import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { withPlainDigits } from '@/engine/digits';
import { shownName, type Person, type SchoolClass } from '@/engine/people/people';
import { WithClass } from '@/records/classes/with-class';
import { Field } from '@/shared/forms/field';
import { Form } from '@/shared/forms/form';
import { FormDialog } from '@/shared/forms/form-dialog';
import { Screen } from '@/shared/screen/screen';
import { Button } from '@/shared/ui/button';
import { focusOnMount } from '@/shared/ui/focus';
import { Aside, Message, Middle, Panel, Row } from '@/shared/ui/layout';
import { Gallery, PersonCard } from '../gallery';
import { endHandover, startHandover, useHandedOverClass, useHandoverPin } from './handover';
import { ProfileForm } from './profile-form';
import { saveProfile } from './save-profile';

const PIN_FIELD = { type: 'password', inputMode: 'numeric', maxLength: 8 } as const;
const PIN = /^\d{4,8}$/;

export function HandoverScreen(): ReactElement {
  const handedOver = useHandedOverClass() !== null;
  return (
    <WithClass own onMissing={endHandover}>
      {(schoolClass) =>
        handedOver ? (
          <ClassList schoolClass={schoolClass} />
        ) : (
          <BeforeHandover id={schoolClass.id} />
        )
      }
    </WithClass>
  );
}

function BeforeHandover({ id }: { id: string }): ReactElement {
  const { t } = useLingui();
  const [pin, setPin] = useState('');
  const [tried, setTried] = useState(false);
  const isPin = PIN.test(pin);
  return (
    <Screen title={t`Complete your profile`} accent="pink" back={`/classmates/${id}`}>
      <Middle>
        <Panel accent="pink" heading={t`Pass the device round`}>
          <p>{t`Each pupil finds their name, adds a photo and says what they like to be called. Until you unlock it, the rest of the arcade is closed, so nothing can be deleted.`}</p>
          <Form onSubmit={() => (isPin ? startHandover(id, pin) : setTried(true))}>
            <Field
              {...PIN_FIELD}
              label={t`PIN`}
              detail={t`4 to 8 digits. If you forget it, the device unlocks by itself after an hour.`}
              error={tried && !isPin ? t`Choose a PIN of 4 to 8 digits.` : null}
              value={pin}
              onChange={(text) => setPin(withPlainDigits(text))}
            />
            <Button type="submit" look="primary" icon="lock">
              {t`Start`}
            </Button>
          </Form>
        </Panel>
      </Middle>
    </Screen>
  );
}

function ClassList({ schoolClass }: { schoolClass: SchoolClass }): ReactElement {
  const { t } = useLingui();
  const [edited, edit] = useState<Person | null>(null);
  const [thanked, thank] = useState<Person | null>(null);
  const [ending, setEnding] = useState(false);
  const privacy = t`Names, photos and recordings leave this device only encrypted to the teacher’s key, or in a file that the teacher saves.`;

  if (edited)
    return (
      <Screen key="form" title={t`Your profile`} accent="pink" back={null}>
        <Middle>
          <ProfileForm
            person={edited}
            privacy={privacy}
            onSubmit={async (profile, photos) => {
              await saveProfile(schoolClass.id, edited, profile, photos);
              thank(profile);
              edit(null);
            }}
            otherActions={<Button onClick={() => edit(null)}>{t`Cancel`}</Button>}
          />
        </Middle>
      </Screen>
    );
  return (
    <Screen title={t`Complete your profile`} accent="pink" back={null}>
      <Panel accent="pink" heading={t`Find your name`} tabIndex={-1} ref={focusOnMount}>
        {thanked && (
          <Message tone="good">{t`Thank you, ${{ name: shownName(thanked) }}! Pass it on.`}</Message>
        )}
        <Gallery items={schoolClass.people}>
          {(person) => (
            <PersonCard
              person={person}
              detail={person.photoId ? undefined : t`No photo`}
              action={{ label: shownName(person), onPress: () => edit(person) }}
            />
          )}
        </Gallery>
        <Aside icon="lock">{privacy}</Aside>
      </Panel>
      <Row>
        <Button accent="violet" aria-haspopup="dialog" onClick={() => setEnding(true)}>
          {t`Teacher: finish`}
        </Button>
      </Row>
      {ending && <EndDialog id={schoolClass.id} onClose={() => setEnding(false)} />}
    </Screen>
  );
}

function EndDialog({ id, onClose }: { id: string; onClose: () => void }): ReactElement {
  const { t } = useLingui();
  const [, navigate] = useLocation();
  const pin = useHandoverPin();
  const [typed, setTyped] = useState('');
  const [wrong, setWrong] = useState(false);

  function end(): boolean {
    setWrong(typed !== pin);
    if (typed !== pin) return false;
    endHandover();
    navigate(`/classmates/${id}`);
    return true;
  }

  return (
    <FormDialog title={t`Teacher: finish`} submitLabel={t`Unlock`} onSubmit={end} onClose={onClose}>
      <p>{t`This is for the teacher. Everyone else, pass it on!`}</p>
      {/* An earlier release could start without one. */}
      {pin && (
        <Field
          {...PIN_FIELD}
          label={t`PIN`}
          value={typed}
          onChange={(text) => setTyped(withPlainDigits(text))}
          error={wrong ? t`That is not the PIN.` : null}
        />
      )}
    </FormDialog>
  );
}
