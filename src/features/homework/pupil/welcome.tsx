import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useMemo, useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { MAX_NAME_LENGTH, tidy } from '@/engine/letters';
import type { ReceivedHomework, HomeworkAttempt } from '@/records/homework/pupil-work-save';
import { Failure } from '@/shared/forms/failure';
import { Field } from '@/shared/forms/field';
import { Form } from '@/shared/forms/form';
import { useTask } from '@/shared/forms/task';
import { useFormats } from '@/shared/i18n/formats';
import { useWayNames } from '@/shared/questions/way-names';
import { Screen } from '@/shared/screen/screen';
import { useSpeechAfterPress } from '@/shared/sound/speech';
import { Button } from '@/shared/ui/button';
import { Aside, Middle, Panel } from '@/shared/ui/layout';
import { fetchHomework, ownSeedFor } from '../collecting/recovery';
import { keepHomework } from '../homework';
import { beginAttempt, nextWay, pupilWork } from './pupil-work';

interface WelcomeProps {
  homework: ReceivedHomework;
  onOpen: (attempt: HomeworkAttempt) => void;
}

export function Welcome({ homework, onOpen }: WelcomeProps): ReactElement {
  const { t } = useLingui();
  const { formatDate, formatList } = useFormats();
  const nameOfWay = useWayNames();
  const { title, list, ways, dueAt } = homework.assignment;
  useSpeechAfterPress(list.language);
  const attempts = pupilWork
    .use((save) => save.goes)
    .filter((attempt) => attempt.homeworkId === homework.id);
  const [typed, setTyped] = useState('');
  const name = tidy(typed).slice(0, MAX_NAME_LENGTH);
  const starting = useTask(
    () => (name === '' ? null : beginAttempt(homework, name)),
    (attempt) => attempt && onOpen(attempt),
  );

  return (
    <Screen title={t`Homework`} accent="orange">
      <Middle>
        <Panel accent="orange" heading={title}>
          <p>
            {[
              t`${plural({ amount: list.entries.length }, { one: '# word', other: '# words' })}`,
              formatList(ways.map(nameOfWay)),
              ...(dueAt === null ? [] : [t`Due ${{ date: formatDate(dueAt) }}`]),
            ].join(' · ')}
          </p>
          <Form onSubmit={starting.start}>
            <Field
              label={t`Your name`}
              detail={t`As your teacher knows you, with your surname.`}
              error={starting.done && name === '' ? t`Type a name first.` : null}
              autoCapitalize="words"
              spellCheck={false}
              maxLength={MAX_NAME_LENGTH}
              value={typed}
              onChange={setTyped}
            />
            <Button type="submit" look="big" accent="green" icon="play">
              {t`Start`}
            </Button>
          </Form>
          <Aside icon="lock">{t`Only your teacher can read your name and answers.`}</Aside>
        </Panel>
        {attempts.length > 0 && (
          <Panel heading={t`Started on this device`}>
            {attempts.reverse().map((attempt) => (
              <Button
                key={attempt.id}
                icon="person"
                accent="yellow"
                onClick={() => onOpen(attempt)}
              >
                {nextWay(homework, attempt)
                  ? t`Continue as ${{ name: attempt.name }}`
                  : t`Result of ${{ name: attempt.name }}`}
              </Button>
            ))}
          </Panel>
        )}
        <OwnReport homework={homework} />
      </Middle>
    </Screen>
  );
}

/** Lets the teacher who set the homework open its report, even if she set it after her last backup. */
function OwnReport({
  homework: { assignment, box },
}: {
  homework: ReceivedHomework;
}): ReactElement | null {
  const { t } = useLingui();
  const [, navigate] = useLocation();
  const seed = useMemo(() => ownSeedFor(assignment), [assignment]);
  const opening = useTask(
    () => seed && (box ? fetchHomework(seed, null) : keepHomework(seed, assignment, null, null)),
    (id) => navigate(`/homework/${id}`),
  );
  if (!seed) return null;
  return (
    <Panel>
      <p>{t`You set this homework.`}</p>
      <Button icon="chart" onClick={opening.start}>
        {t`Open the report`}
      </Button>
      <Failure error={opening.error} />
    </Panel>
  );
}
