import type { ReactElement } from 'react';
import type { Plan } from '../../../engine/classmates/plan';
import { byPerson, nameStanding } from '../../../engine/classmates/practice';
import { groupBy } from '../../../engine/collections';
import { withFaces } from '../../../engine/people/people';
import { STANDINGS } from '../../../engine/practice';
import { Panel } from '../../../shared/ui/layout';
import { Gallery, PersonCard } from '../gallery';
import { useMessages } from './messages';

const ACCENTS = { known: 'green', shaky: 'orange', new: 'cyan' } as const;

/** The class's faces, by how well each is known. */
export function Standings({ plan }: { plan: Plan }): ReactElement[] {
  const t = useMessages().practice;
  const memoryOf = byPerson(plan.memories);
  const due = byPerson([...plan.missed, ...plan.due]);
  const groups = groupBy(withFaces(plan.schoolClass), ({ id }) => nameStanding(memoryOf.get(id)));
  return STANDINGS.flatMap((standing) => {
    const group = groups.get(standing);
    if (!group) return [];
    return (
      <Panel
        key={standing}
        accent={ACCENTS[standing]}
        heading={`${t.standings[standing]} · ${group.length}`}
      >
        <Gallery small>
          {group.map((person) => (
            <PersonCard
              key={person.id}
              person={person}
              detail={due.has(person.id) ? t.dueToday : undefined}
            />
          ))}
        </Gallery>
      </Panel>
    );
  });
}
