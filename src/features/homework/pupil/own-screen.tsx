import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { Redirect, useParams } from 'wouter';
import { useCurrentPupil, useMustAskWho } from '@/records/pupils/current-pupil';
import { labelOfPupil } from '@/records/pupils/pupils';
import type { Pupil } from '@/records/pupils/pupils-save';
import { hasServer } from '@/shared/browser/server';
import { Failure } from '@/shared/forms/failure';
import { joinParts } from '@/shared/i18n/direction';
import { Screen } from '@/shared/screen/screen';
import { Message, Panel } from '@/shared/ui/layout';
import { Tile, Tiles } from '@/shared/ui/tiles';
import { useWhen } from '../about';
import { Doing } from './doing';
import { isDone, listedFor, useOwnHomework } from './own-homework';
import { homeworkOf, pupilWork } from './pupil-work';

/** The homework of the child who is playing: all of it, or the one that the route names. */
export function OwnScreen(): ReactElement {
  const { homeworkId = '' } = useParams();
  const [pupil, mustAskWho] = [useCurrentPupil(), useMustAskWho()];
  const homework = pupilWork.use((work) => homeworkOf(work, { homeworkId, pupilId: pupil?.id }));
  const fetching = useOwnHomework(pupil);
  if (!pupil || mustAskWho) return <Redirect replace to="/" />;
  return homework ? (
    <Doing pupil={pupil} common={[homework]} />
  ) : (
    <OwnList {...{ pupil, fetching }} />
  );
}

interface OwnListProps {
  pupil: Pupil;
  fetching: ReturnType<typeof useOwnHomework>;
}

function OwnList({ pupil, fetching }: OwnListProps): ReactElement {
  const { t } = useLingui();
  const [work, whenOf, [now]] = [pupilWork.use(), useWhen(), useState(Date.now)];
  const listed = listedFor(work, pupil.id, now);
  const name = labelOfPupil(pupil);
  return (
    <Screen title={t`Homework`} accent="orange" layout="narrow">
      <h2>{t`Hello, ${name}!`}</h2>
      <Failure error={fetching.error} />
      {fetching.data === false && (
        <Message tone="warning">{t`This slip does not work any more. Ask your teacher for your new one.`}</Message>
      )}
      <Tiles>
        {listed.map((homework) => {
          const { id, assignment } = homework;
          const done = isDone(work, homework, pupil.id);
          return (
            <Tile
              key={id}
              to={`/pupil/${id}`}
              icon={done ? 'check' : 'pencil'}
              accent={done ? 'green' : 'orange'}
              title={assignment.title}
              detail={joinParts([
                assignment.forWhom,
                done ? t({ context: 'homework', message: `Done` }) : whenOf(assignment),
              ])}
            />
          );
        })}
      </Tiles>
      {listed.length === 0 && fetching.data !== false && (
        <Panel centred accent="green" heading={t`This device knows you`}>
          <p role="status">
            {fetching.isLoading
              ? t`Loading…`
              : hasServer
                ? t`You have no homework now. When there is some, it is on the home screen.`
                : t`When your teacher gives you a homework link, open it on this device.`}
          </p>
        </Panel>
      )}
    </Screen>
  );
}
