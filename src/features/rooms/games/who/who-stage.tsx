import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { byId } from '@/engine/collections';
import { shownName } from '@/engine/people/people';
import { SHAPES } from '@/engine/room/who/who-rules';
import { ChoiceLetter, LETTERS } from '@/features/rooms/show/choice-letter';
import { shrinkToFit } from '@/features/rooms/show/shrink-to-fit';
import { useClasses } from '@/records/classes/classes';
import { Portrait } from '@/records/classes/portrait';
import { useOnChange } from '@/shared/play/on-change';
import { playSound } from '@/shared/sound/sound';
import { useSpeech } from '@/shared/sound/speech';
import { focusOnMount } from '@/shared/ui/focus';
import { Announcer, Message } from '@/shared/ui/layout';
import type { StageProps } from '../room-game';
import { whoOnPhone } from './phone';
import { SHAPE_MARKS, ShapeMark } from './shape-mark';
import styles from './who-stage.module.css';

/** The face and the names come from this device alone. It never shows how many knew someone. */
export function WhoStage({ view, hosted, board }: StageProps): ReactElement {
  const { t, i18n } = useLingui();
  const { number, answer, rules } = view;
  const people = byId(useClasses().find(({ id }) => id === hosted?.plan.classId)?.people ?? []);
  const face = hosted?.faces[number - 1];
  const person = people.get(face?.personId ?? '');
  const choices = SHAPES.flatMap((shape, at) => {
    const named = people.get(face?.options[at] ?? '');
    const label = board ? LETTERS[at] : t(SHAPE_MARKS[shape].name);
    const mark = board ? <ChoiceLetter choice={at} /> : <ShapeMark shape={shape} />;
    return named ? { shape, label, mark, name: shownName(named) } : [];
  });
  const lines =
    person && answer
      ? [t`This is ${{ name: shownName(person) }}.`]
      : choices.map(({ label, name }) => `${label}: ${name}`);
  useSpeech(rules.supports.clueAloud && person ? lines.map((line) => [line, i18n.locale]) : []);
  useOnChange(answer, () => playSound('right'));
  if (!person)
    return (
      <Message tone="warning">{t`This person is no longer on this device. Go on to the next face.`}</Message>
    );

  return (
    <>
      <div className={styles.who} data-small={board !== undefined && !answer} ref={shrinkToFit}>
        <div className={styles.face}>
          <Portrait photoId={person.photoId} alt={t(whoOnPhone.title)} />
        </div>
        {answer ? (
          <div className={styles.met} data-accent="green">
            <p>{t`Say hello to`}</p>
            <h2 data-testid="name">
              <bdi>{shownName(person)}</bdi>
            </h2>
            {person.note && (
              <p>
                <bdi>{person.note}</bdi>
              </p>
            )}
            {choices.find(({ shape }) => shape === answer)?.mark}
          </div>
        ) : (
          <ul
            className={styles.names}
            aria-label={t(whoOnPhone.title)}
            tabIndex={-1}
            ref={focusOnMount}
          >
            {choices.map(({ shape, label, mark, name }) => (
              <li key={shape} data-shape={shape}>
                {mark}
                {!board && <span className="visually-hidden">{label}: </span>}
                <bdi>{name}</bdi>
              </li>
            ))}
          </ul>
        )}
      </div>
      <Announcer>{answer ? lines.join() : ''}</Announcer>
    </>
  );
}
