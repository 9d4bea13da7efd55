import type { ReactElement } from 'react';
import { dealable } from '../../../engine/classmates/class-game';
import type { SchoolClass } from '../../../engine/classmates/people';
import { byPerson, type Memory } from '../../../engine/classmates/practice';
import { standingOf, STANDINGS, urgencyOf } from '../../../engine/practice';
import { endOfToday } from '../../../shared/browser/clock';
import { Button } from '../../../shared/ui/button';
import { focusOnMount } from '../../../shared/ui/focus';
import { Panel, Row } from '../../../shared/ui/layout';
import { Progress } from '../../../shared/ui/ranges';
import { Gallery, PersonCard } from '../gallery';
import { useMessages } from '../messages';

const ACCENTS = { known: 'green', shaky: 'orange', new: 'cyan' } as const;

interface PracticeOverviewProps {
  schoolClass: SchoolClass;
  memories: Memory[];
  onStart: (only?: string[]) => void;
}

export function PracticeOverview({
  schoolClass,
  memories,
  onStart,
}: PracticeOverviewProps): ReactElement {
  const { practice: t, replayMissed } = useMessages().classmates;
  const memoryOf = byPerson(memories);
  const people = dealable(schoolClass, 'practice').map((person) => {
    const memory = memoryOf.get(person.id);
    return {
      person,
      missed: memory?.missed,
      standing: standingOf(memory),
      due: urgencyOf(memory, endOfToday()) === 0,
    };
  });
  const due = people.filter((one) => one.due).length;
  const missed = people.filter((one) => one.missed).map(({ person }) => person.id);
  const known = people.filter(({ standing }) => standing === 'known').length;

  return (
    <>
      <Panel centred accent="green" heading={memories.length > 0 ? t.due(due) : t.begin}>
        <p>{t.explanation}</p>
        <Progress label={t.standings.known} share={known / people.length} />
        <p>{t.knownOf(known, people.length)}</p>
        <Row>
          <Button look="big" icon="play" ref={focusOnMount} onClick={() => onStart()}>
            {t.start}
          </Button>
          {missed.length > 0 && (
            <Button accent="orange" icon="retry" onClick={() => onStart(missed)}>
              {replayMissed}
            </Button>
          )}
        </Row>
      </Panel>
      {STANDINGS.map((standing) => {
        const group = people.filter((one) => one.standing === standing);
        return (
          group.length > 0 && (
            <Panel
              key={standing}
              accent={ACCENTS[standing]}
              heading={`${t.standings[standing]} · ${group.length}`}
            >
              <Gallery small>
                {group.map(({ person, due }) => (
                  <PersonCard
                    key={person.id}
                    person={person}
                    detail={due ? t.dueToday : undefined}
                  />
                ))}
              </Gallery>
            </Panel>
          )
        );
      })}
    </>
  );
}
