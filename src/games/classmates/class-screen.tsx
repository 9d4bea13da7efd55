import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { modesFor } from '@/engine/classmates/class-game';
import { waitingProfiles } from '@/engine/classmates/profiles';
import { withFaces, type SchoolClass } from '@/engine/people/people';
import { boardId } from '@/engine/ranking';
import { CLASS_MODES } from '@/engine/settings';
import { changeClass, isOwnClass } from '@/records/classes/classes';
import { WithClass } from '@/records/classes/with-class';
import { KeyStep } from '@/records/copies/key-step';
import { TaskButton } from '@/shared/forms/task-button';
import { useFormats } from '@/shared/i18n/formats';
import { WaitingScores } from '@/shared/scores/waiting-scores';
import { lazyPart } from '@/shared/screen/lazy';
import { Screen } from '@/shared/screen/screen';
import { UnsavedWork } from '@/shared/storage/unsaved-work';
import { ButtonLink } from '@/shared/ui/button';
import { Columns, Message, Panel, Row } from '@/shared/ui/layout';
import { ClassPeople } from './class-people';
import { ClassTools } from './editing/class-tools';
import { importRoute, useWaitingImport } from './import/import-drafts';
import { CLASS_MODE_NAMES } from './mode-names';

const WaitingProfiles = lazyPart(
  async () => (await import('./profiles/waiting-profiles')).WaitingProfiles,
);

const GAME_LOOKS = {
  hangman: { icon: 'letters', accent: 'pink' },
  'face-guess': { icon: 'person', accent: 'cyan' },
  pick: { icon: 'grid', accent: 'yellow' },
  voice: { icon: 'sound', accent: 'violet' },
} as const;

export function ClassScreen(): ReactElement {
  return <WithClass>{(schoolClass) => <ClassPage schoolClass={schoolClass} />}</WithClass>;
}

/** Its one main action is Practice or, until there are faces to learn, Pick someone. */
function ClassPage({ schoolClass }: { schoolClass: SchoolClass }): ReactElement {
  const { t } = useLingui();
  const { formatDate } = useFormats();
  const { id, name, people, collection, archivedAt } = schoolClass;
  const own = isOwnClass(schoolClass);
  const hasFaces = withFaces(schoolClass).length > 0;
  const games = modesFor(people).filter((mode) => mode !== 'practice');
  const here = `/classmates/${id}`;

  return (
    <Screen title={name || t`Demo class`} accent="pink" back="/classmates">
      {archivedAt !== undefined && (
        <Message tone="warning">
          <p>{t`Archived on ${{ date: formatDate(archivedAt) }}`}</p>
          <TaskButton work={() => changeClass(id, () => ({ archivedAt: undefined }))}>
            {t`Bring back`}
          </TaskButton>
        </Message>
      )}
      <UnsavedWork routes={useWaitingImport(importRoute(id))} />
      {(collection || waitingProfiles(schoolClass).length > 0) && (
        <WaitingProfiles schoolClass={schoolClass} />
      )}
      <WaitingScores
        boards={CLASS_MODES.map((mode) => ({
          id: boardId.classmates(id, mode),
          name: t(CLASS_MODE_NAMES[mode]),
        }))}
      />
      <Columns>
        <Panel accent="green" heading={t`Learn the names`}>
          <ButtonLink look={hasFaces ? 'big' : 'plain'} icon="calendar" to={`${here}/practice`}>
            {t`Practice`}
          </ButtonLink>
          <Row>
            {games.map((mode) => (
              <ButtonLink key={mode} to={`${here}/${mode}`} {...GAME_LOOKS[mode]}>
                {t(CLASS_MODE_NAMES[mode])}
              </ButtonLink>
            ))}
          </Row>
        </Panel>
        <Panel accent="orange" heading={t`For your lessons`}>
          <ButtonLink look={hasFaces ? 'plain' : 'primary'} icon="people" to={`${here}/ask`}>
            {t`Pick someone`}
          </ButtonLink>
          <Row>
            {own && archivedAt === undefined && (
              <ButtonLink
                icon="pencil"
                to={`/homework/new?class=${id}`}
              >{t`Set homework`}</ButtonLink>
            )}
            {own && <ButtonLink icon="chart" to={`${here}/marks`}>{t`Mark book`}</ButtonLink>}
            {own && <ButtonLink icon="print" to={`${here}/slips`}>{t`Slips`}</ButtonLink>}
            <ButtonLink icon="camera" to={`${here}/cards`}>{t`Answer cards`}</ButtonLink>
          </Row>
        </Panel>
      </Columns>
      <ClassTools schoolClass={schoolClass} />
      <ClassPeople key={id} schoolClass={schoolClass} />
      {own && <KeyStep />}
    </Screen>
  );
}
