import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { practisedIn, type DayPlan } from '@/engine/classmates/plan';
import { memoriesByPerson, nameStanding } from '@/engine/classmates/practice';
import { groupBy } from '@/engine/collections';
import { STANDINGS } from '@/engine/practice';
import { Panel } from '@/shared/ui/layout';
import { Gallery, PersonCard } from '../gallery';

const STANDING_NAMES = { known: msg`Known`, shaky: msg`Learning`, new: msg`New` };

const ACCENTS = { known: 'green', shaky: 'orange', new: 'cyan' } as const;

/** The class's faces, by how well each is known. */
export function NameStandings({ plan }: { plan: DayPlan }): ReactElement[] {
  const { t } = useLingui();
  const memoryOf = memoriesByPerson(plan.memories);
  const due = memoriesByPerson([...plan.missed, ...plan.due]);
  const groups = groupBy(practisedIn(plan.schoolClass), ({ id }) => nameStanding(memoryOf.get(id)));
  return STANDINGS.flatMap((standing) => {
    const group = groups.get(standing);
    if (!group) return [];
    return (
      <Panel
        key={standing}
        accent={ACCENTS[standing]}
        heading={`${t(STANDING_NAMES[standing])} · ${group.length}`}
      >
        <Gallery small items={group}>
          {(person) => (
            <PersonCard person={person} detail={due.has(person.id) ? t`Due today` : undefined} />
          )}
        </Gallery>
      </Panel>
    );
  });
}
