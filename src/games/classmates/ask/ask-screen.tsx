import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { pickSomeone, peoplePresent, withAbsence } from '@/engine/classmates/turns';
import { groupAmong, inGroup } from '@/engine/people/groups';
import { shownName, type Person, type SchoolClass } from '@/engine/people/people';
import { Portrait } from '@/records/classes/portrait';
import { WithClass } from '@/records/classes/with-class';
import { newSeed } from '@/shared/browser/chance';
import { Switch } from '@/shared/forms/switch';
import { Stat, StatusBar } from '@/shared/play/status-bar';
import { Screen } from '@/shared/screen/screen';
import { playSound } from '@/shared/sound/sound';
import { Button } from '@/shared/ui/button';
import { Dialog } from '@/shared/ui/dialog';
import { focusOnMount } from '@/shared/ui/focus';
import { Aside, Row } from '@/shared/ui/layout';
import { KeptGroup } from '../groups/kept-group';
import styles from './ask-screen.module.css';
import { usePicks } from './use-picks';

export function AskScreen(): ReactElement {
  return <WithClass>{(schoolClass) => <AskPage schoolClass={schoolClass} />}</WithClass>;
}

function AskPage({ schoolClass }: { schoolClass: SchoolClass }): ReactElement {
  const { t } = useLingui();
  const [takingRegister, takeRegister] = useState(false);
  const { id, name, meId } = schoolClass;
  const whole = schoolClass.people.filter((person) => person.id !== meId);
  const people = inGroup(whole, groupAmong(whole, schoolClass.askGroup));
  const everyone = people.map((person) => person.id);
  const others = whole.map((person) => person.id).filter((one) => !everyone.includes(one));
  const { turns, changeTurns, pick, undo } = usePicks(id);
  const present = peoplePresent(turns, everyone);
  const away = everyone.length - present.length;
  const asked = present.filter((one) => turns.asked.includes(one));
  const chosen = people.find((person) => turns.showing && person.id === turns.last);

  function pickNext(insteadOf?: Person): void {
    if (present.length === 0) return;
    pick((now) => {
      const before = insteadOf ? withAbsence(now, insteadOf.id, true) : now;
      return pickSomeone(before, everyone, newSeed(), others);
    });
    playSound('right');
  }

  return (
    <Screen
      title={t`Pick someone`}
      accent="orange"
      back={`/classmates/${id}`}
      layout="game"
      menu={{
        help: [
          t`Everyone is picked once before anyone is picked twice.`,
          t`The next lesson carries on where this one stops.`,
          t`Not here marks the person on screen as away today, and picks another.`,
          t`Undo takes back the last pick, and that person keeps their turn.`,
          t`Whoever was away for a whole round goes first when they are back.`,
        ],
      }}
      status={
        <StatusBar>
          <Stat look="words" label={t`Class`} value={name || t`Demo class`} />
          <Stat
            label={t({ context: 'pupils who have had a turn', message: `Asked` })}
            value={`${asked.length} / ${present.length}`}
            testId="score"
          />
        </StatusBar>
      }
    >
      <div className={styles.group}>
        <KeptGroup schoolClass={schoolClass} people={whole} keptAs="askGroup" />
      </div>
      <div className={styles.stage} role="status">
        {chosen ? (
          <PickedPerson key={`${chosen.id}/${turns.asked.length}`} person={chosen} />
        ) : (
          <div className={styles.waiting}>
            <span aria-hidden>?</span>
            <p>
              {present.length > 0
                ? t`Everyone gets a turn before anyone gets two.`
                : t`There is nobody here to ask.`}
            </p>
          </div>
        )}
      </div>
      <div className={styles.controls}>
        <Button
          look="big"
          data-once
          ref={focusOnMount}
          aria-disabled={present.length === 0}
          onClick={() => pickNext()}
        >
          {t`Pick someone`}
        </Button>
        <Row>
          <Button accent="violet" aria-disabled={!undo} onClick={() => undo?.()}>
            {t`Undo`}
          </Button>
          <Button
            accent="violet"
            aria-disabled={!chosen}
            onClick={() => chosen && pickNext(chosen)}
          >
            {t`Not here`}
          </Button>
          <Button accent="violet" aria-haspopup="dialog" onClick={() => takeRegister(true)}>
            {away === 0 ? t`Who is away?` : t`Away today: ${{ people: away }}`}
          </Button>
        </Row>
      </div>
      {takingRegister && (
        <Dialog title={t`Who is away?`} onClose={() => takeRegister(false)}>
          <Aside icon="calendar">{t`They are left out for today, and keep their turn.`}</Aside>
          <div>
            {people.map((person) => (
              <Switch
                key={person.id}
                label={shownName(person)}
                on={turns.absent.includes(person.id)}
                onChange={(isAway) => changeTurns((now) => withAbsence(now, person.id, isAway))}
              />
            ))}
          </div>
          <Button
            look="primary"
            accent="green"
            onClick={() => takeRegister(false)}
          >{t`Done`}</Button>
        </Dialog>
      )}
    </Screen>
  );
}

/** The whole class sees this, so it has no pronouns and none of the teacher's notes. */
function PickedPerson({ person }: { person: Person }): ReactElement {
  const name = shownName(person);
  return (
    <div
      className={styles.chosen}
      data-photo={person.photoId !== null}
      data-long={name.length > 28}
    >
      {person.photoId && (
        <div className={styles.photo}>
          <Portrait photoId={person.photoId} />
        </div>
      )}
      <div>
        <h2 data-testid="person">
          <bdi>{name}</bdi>
        </h2>
        {person.note && <p>{person.note}</p>}
      </div>
    </div>
  );
}
