import { useMemo, useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { MAX_NAME_LENGTH, tidy } from '../../../engine/letters';
import type { Given, Go } from '../../../games/words/homework/pupil-work-save';
import { useWayNames } from '../../../games/words/learn/way-names';
import { Failure } from '../../../shared/forms/failure';
import { Field } from '../../../shared/forms/field';
import { Form } from '../../../shared/forms/form';
import { useTask } from '../../../shared/forms/task';
import { Screen } from '../../../shared/screen/screen';
import { Button } from '../../../shared/ui/button';
import { Aside, Middle, Panel } from '../../../shared/ui/layout';
import { keepHomework } from '../homework';
import { useMessages } from '../messages';
import { fetchHomework, ownSeedFor } from '../recovery';
import { beginGo, nextWay, pupilWork } from './pupil-work';

interface WelcomeProps {
  given: Given;
  onOpen: (go: Go) => void;
}

export function Welcome({ given, onOpen }: WelcomeProps): ReactElement {
  const { homework: t, common, scores } = useMessages();
  const nameOfWay = useWayNames();
  const { title, list, ways, dueAt } = given.assignment;
  const goes = pupilWork.use((save) => save.goes).filter((go) => go.homeworkId === given.id);
  const [typed, setTyped] = useState('');
  const name = tidy(typed).slice(0, MAX_NAME_LENGTH);
  const starting = useTask(
    () => (name === '' ? null : beginGo(given, name)),
    (go) => go && onOpen(go),
  );

  return (
    <Screen title={t.title} accent="orange">
      <Middle>
        <Panel accent="orange" heading={title}>
          <p>
            {t.about(
              list.entries.length,
              ways.map(nameOfWay),
              dueAt === null ? null : common.date(dueAt),
            )}
          </p>
          <Form onSubmit={starting.start}>
            <Field
              label={scores.yourName}
              detail={t.nameDetail}
              error={starting.done && name === '' ? scores.noName : null}
              autoCapitalize="words"
              spellCheck={false}
              maxLength={MAX_NAME_LENGTH}
              value={typed}
              onChange={setTyped}
            />
            <Button type="submit" look="big" accent="green" icon="play">
              {common.start}
            </Button>
          </Form>
          <Aside icon="lock">{t.onlyTeacher}</Aside>
        </Panel>
        {goes.length > 0 && (
          <Panel heading={t.onThisDevice}>
            {goes.reverse().map((go) => (
              <Button key={go.id} icon="person" accent="yellow" onClick={() => onOpen(go)}>
                {nextWay(given, go) ? t.continueAs(go.name) : t.resultOf(go.name)}
              </Button>
            ))}
          </Panel>
        )}
        <OwnReport given={given} />
      </Middle>
    </Screen>
  );
}

/** For the teacher herself. It brings back homework that her backup's secret is older than. */
function OwnReport({ given: { assignment, box } }: { given: Given }): ReactElement | null {
  const t = useMessages().homework;
  const [, navigate] = useLocation();
  const seed = useMemo(() => ownSeedFor(assignment), [assignment]);
  const opening = useTask(
    () => seed && (box ? fetchHomework(seed, null) : keepHomework(seed, assignment, null, null)),
    (id) => navigate(`/homework/${id}`),
  );
  if (!seed) return null;
  return (
    <Panel>
      <p>{t.yours}</p>
      <Button icon="chart" onClick={opening.start}>
        {t.openReport}
      </Button>
      <Failure error={opening.error} />
    </Panel>
  );
}
