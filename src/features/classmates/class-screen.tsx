import type { ReactElement } from 'react';
import { CLASS_MODES } from '../../engine/class-game';
import { shownName, type SchoolClass } from '../../engine/people';
import { useMessages } from '../../i18n/messages';
import { Panel } from '../../ui/layout';
import { Tile, Tiles } from '../../ui/tiles';
import { Screen } from '../../widgets/screen';
import { Gallery, PersonCard } from './gallery';
import { Portrait } from './portrait';
import { WithClass } from './with-class';

export function ClassScreen(): ReactElement {
  return <WithClass>{(schoolClass) => <ClassPage schoolClass={schoolClass} />}</WithClass>;
}

function ClassPage({
  schoolClass: { id, name, people },
}: {
  schoolClass: SchoolClass;
}): ReactElement {
  const t = useMessages().classmates;
  return (
    <Screen title={name || t.demo} accent="pink" back="/classmates">
      <Tiles>
        {CLASS_MODES.map((mode) => (
          <Tile key={mode} to={`/classmates/${id}/${mode}`} icon="play" {...t.modes[mode]} />
        ))}
      </Tiles>
      <Panel heading={t.meet}>
        <Gallery>
          {people.map((person) => (
            <PersonCard key={person.id}>
              <Portrait photoId={person.photoId} />
              {shownName(person)}
            </PersonCard>
          ))}
        </Gallery>
      </Panel>
    </Screen>
  );
}
