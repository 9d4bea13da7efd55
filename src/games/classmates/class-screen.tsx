import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { modesFor } from '@/engine/classmates/class-game';
import { waitingProfiles } from '@/engine/classmates/profiles';
import type { SchoolClass } from '@/engine/people/people';
import { boardId } from '@/engine/ranking';
import { CLASS_MODES, type ClassMode } from '@/engine/settings';
import { isOwnClass } from '@/records/classes/classes';
import { WithClass } from '@/records/classes/with-class';
import { KeyStep } from '@/records/copies/key-step';
import { WaitingScores } from '@/shared/scores/waiting-scores';
import { lazyPart } from '@/shared/screen/lazy';
import { Screen } from '@/shared/screen/screen';
import { UnsavedWork } from '@/shared/storage/unsaved-work';
import { Tile, Tiles } from '@/shared/ui/tiles';
import { ClassPeople } from './class-people';
import { ArchivedNote } from './editing/archiving';
import { ClassTools } from './editing/class-tools';
import { importRoute, useWaitingImport } from './import/import-drafts';
import { useModeTexts } from './mode-texts';

const WaitingProfiles = lazyPart(
  async () => (await import('./profiles/waiting-profiles')).WaitingProfiles,
);

const LOOKS = {
  hangman: { icon: 'letters', accent: 'pink' },
  'face-guess': { icon: 'person', accent: 'cyan' },
  pick: { icon: 'grid', accent: 'yellow' },
  voice: { icon: 'sound', accent: 'violet' },
  practice: { icon: 'calendar', accent: 'green' },
} as const;

export function ClassScreen(): ReactElement {
  return <WithClass>{(schoolClass) => <ClassPage schoolClass={schoolClass} />}</WithClass>;
}

function ClassPage({ schoolClass }: { schoolClass: SchoolClass }): ReactElement {
  const { t } = useLingui();
  const modeTexts = useModeTexts();
  const { id, name, collection } = schoolClass;
  const own = isOwnClass(schoolClass);
  // Where greetings can be added, the game's own screen says how.
  const modes = own ? CLASS_MODES : modesFor(schoolClass.people);
  const tileFor = (mode: ClassMode): ReactElement => (
    <Tile key={mode} to={`/classmates/${id}/${mode}`} {...LOOKS[mode]} {...modeTexts[mode]} />
  );

  return (
    <Screen title={name || t`Demo class`} accent="pink" back="/classmates">
      <ArchivedNote schoolClass={schoolClass} />
      <UnsavedWork routes={useWaitingImport(importRoute(id))} />
      {(collection || waitingProfiles(schoolClass).length > 0) && (
        <WaitingProfiles schoolClass={schoolClass} />
      )}
      <WaitingScores
        boards={CLASS_MODES.map((mode) => ({
          id: boardId.classmates(id, mode),
          name: modeTexts[mode].title,
        }))}
      />
      <Tiles>{modes.filter((mode) => mode !== 'practice').map(tileFor)}</Tiles>
      <Tiles>
        {tileFor('practice')}
        <Tile
          to={`/classmates/${id}/ask`}
          icon="people"
          accent="orange"
          {...{ title: t`Pick someone`, detail: t`Who to ask next. Everyone gets a turn.` }}
        />
        <Tile
          to={`/classmates/${id}/cards`}
          icon="camera"
          accent="green"
          {...{
            title: t`Answer cards`,
            detail: t`Print them, and the whole class answers at once.`,
          }}
        />
      </Tiles>
      {own && (
        <Tiles>
          <Tile
            to={`/classmates/${id}/marks`}
            icon="chart"
            accent="cyan"
            {...{ title: t`Mark book`, detail: t`Everyone’s homework and games.` }}
          />
          <Tile
            to={`/classmates/${id}/slips`}
            icon="print"
            accent="violet"
            {...{
              title: t`Slips`,
              detail: t`A code for each pupil’s work.`,
            }}
          />
        </Tiles>
      )}
      <ClassPeople key={id} schoolClass={schoolClass} />
      {own && <KeyStep />}
      <ClassTools schoolClass={schoolClass} />
    </Screen>
  );
}
