import { useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { shownName, type Person, type SchoolClass } from '../../../engine/people/people';
import { Field } from '../../../shared/forms/field';
import { Form } from '../../../shared/forms/form';
import { FormDialog } from '../../../shared/forms/form-dialog';
import { Screen } from '../../../shared/screen/screen';
import { Button } from '../../../shared/ui/button';
import { Aside, Message, Middle, Panel, Row } from '../../../shared/ui/layout';
import { Gallery, PersonCard } from '../gallery';
import { useMessages } from '../messages';
import { WithClass } from '../with-class';
import { endHandover, startHandover, useHandedOverClass, useHandoverPin } from './handover';
import { PersonDialog } from './person-dialog';

const PIN_FIELD = { type: 'password', inputMode: 'numeric', maxLength: 8 } as const;
const PIN = /^\d{4,8}$/;

export function ProfileScreen(): ReactElement {
  const handedOver = useHandedOverClass() !== null;
  return (
    <WithClass own onMissing={endHandover}>
      {(schoolClass) =>
        handedOver ? <Roll schoolClass={schoolClass} /> : <BeforeHandover id={schoolClass.id} />
      }
    </WithClass>
  );
}

function BeforeHandover({ id }: { id: string }): ReactElement {
  const t = useMessages().editing.profile;
  const [pin, setPin] = useState('');
  const [tried, setTried] = useState(false);
  const isPin = PIN.test(pin);
  return (
    <Screen title={t.title} accent="pink" back={`/classmates/${id}`}>
      <Middle>
        <Panel accent="pink" heading={t.passRound}>
          <p>{t.explanation}</p>
          <Form onSubmit={() => (isPin ? startHandover(id, pin) : setTried(true))}>
            <Field
              {...PIN_FIELD}
              label={t.pin}
              detail={t.pinDetail}
              error={tried && !isPin ? t.badPin : null}
              value={pin}
              onChange={setPin}
            />
            <Button type="submit" look="primary" icon="lock">
              {t.start}
            </Button>
          </Form>
        </Panel>
      </Middle>
    </Screen>
  );
}

function Roll({ schoolClass }: { schoolClass: SchoolClass }): ReactElement {
  const { editing, classmates } = useMessages();
  const t = editing.profile;
  const [edited, edit] = useState<Person | null>(null);
  const [thanked, thank] = useState<Person | null>(null);
  const [ending, setEnding] = useState(false);
  return (
    <Screen title={t.title} accent="pink" back={null}>
      <Panel accent="pink" heading={t.findName}>
        {thanked && <Message tone="good">{t.thanks(shownName(thanked))}</Message>}
        <Gallery>
          {schoolClass.people.map((person) => (
            <PersonCard
              key={person.id}
              person={person}
              detail={person.photoId ? undefined : editing.noPhoto}
              action={{ label: shownName(person), onPress: () => edit(person) }}
            />
          ))}
        </Gallery>
        <Aside icon="lock">{classmates.staysHere}</Aside>
      </Panel>
      <Row>
        <Button accent="violet" aria-haspopup="dialog" onClick={() => setEnding(true)}>
          {t.end}
        </Button>
      </Row>
      {edited && (
        <PersonDialog
          ownProfile
          schoolClass={schoolClass}
          person={edited}
          onSaved={thank}
          onClose={() => edit(null)}
        />
      )}
      {ending && <EndDialog id={schoolClass.id} onClose={() => setEnding(false)} />}
    </Screen>
  );
}

function EndDialog({ id, onClose }: { id: string; onClose: () => void }): ReactElement {
  const t = useMessages().editing.profile;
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
    <FormDialog title={t.end} submitLabel={t.unlock} onSubmit={end} onClose={onClose}>
      <p>{t.teacherOnly}</p>
      {/* An earlier release could start without one. */}
      {pin && (
        <Field
          {...PIN_FIELD}
          label={t.pin}
          value={typed}
          onChange={setTyped}
          error={wrong ? t.wrongPin : null}
        />
      )}
    </FormDialog>
  );
}
