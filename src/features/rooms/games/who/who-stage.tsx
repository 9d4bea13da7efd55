import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { byId } from '@/engine/collections';
import { shownName } from '@/engine/people/people';
import { SHAPES } from '@/engine/room/who/who-rules';
import { Answerers } from '@/features/rooms/show/answerers';
import { useClasses } from '@/records/classes/classes';
import { Portrait } from '@/records/classes/portrait';
import { useOnChange } from '@/shared/play/on-change';
import { playSound } from '@/shared/sound/sound';
import { useSpeech } from '@/shared/sound/speech';
import { focusOnMount } from '@/shared/ui/focus';
import { Announcer, Message } from '@/shared/ui/layout';
import type { StageProps } from '../room-game';
import { ShapeMark } from './shape-mark';
import { SHAPE_NAMES } from './shape-names';
import styles from './who-stage.module.css';

/** The face and the names come from this device alone. It never shows how many knew someone. */
export function WhoStage({ view, hosted }: StageProps): ReactElement {
  const { t, i18n } = useLingui();
  const { number, answer, players, rules } = view;
  const people = byId(useClasses().find(({ id }) => id === hosted?.plan.classId)?.people ?? []);
  const face = hosted?.faces[number - 1];
  const person = people.get(face?.personId ?? '');
  const choices = SHAPES.flatMap((shape, at) => {
    const named = people.get(face?.options[at] ?? '');
    return named ? { shape, name: shownName(named) } : [];
  });
  const lines =
    person && answer
      ? [t`This is ${{ name: shownName(person) }}.`]
      : choices.map(({ shape, name }) => `${t(SHAPE_NAMES[shape])}: ${name}`);
  useSpeech(rules.supports.clueAloud && person ? lines.map((line) => [line, i18n.locale]) : []);
  useOnChange(answer, () => playSound('right'));
  if (!person)
    return (
      <Message tone="warning">{t`This person is no longer on this device. Go on to the next face.`}</Message>
    );

  return (
    <>
      <div className={styles.who}>
        <div className={styles.face}>
          <Portrait
            photoId={person.photoId}
            alt={t({ context: 'name of a game', message: `Who is this?` })}
          />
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
            {SHAPES.map((shape) => shape === answer && <ShapeMark key={shape} shape={shape} />)}
          </div>
        ) : (
          <ul
            className={styles.names}
            aria-label={t({ context: 'name of a game', message: `Who is this?` })}
            tabIndex={-1}
            ref={focusOnMount}
          >
            {choices.map(({ shape, name }) => (
              <li key={shape} data-shape={shape}>
                <ShapeMark shape={shape} />
                <span className="visually-hidden">{t(SHAPE_NAMES[shape])}: </span>
                <bdi>{name}</bdi>
              </li>
            ))}
          </ul>
        )}
      </div>
      {!answer && <Answerers players={players} />}
      <Announcer>{answer ? lines.join() : ''}</Announcer>
    </>
  );
}
