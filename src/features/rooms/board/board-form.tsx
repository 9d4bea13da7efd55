import { useLingui } from '@lingui/react/macro';
import { Suspense, useEffect, useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { byId } from '@/engine/collections';
import { isCurrent, isOwnClass, useClasses } from '@/records/classes/classes';
import { Choices } from '@/shared/forms/choices';
import { Select } from '@/shared/forms/field';
import { listChoiceOf, useSettings } from '@/shared/settings/settings';
import { ButtonLink } from '@/shared/ui/button';
import { Disclosure } from '@/shared/ui/disclosure';
import { Columns, Message, Panel } from '@/shared/ui/layout';
import type { DealFault } from '../games/room-game';
import type { Plan } from '../hosting/hosting-save';
import { firstPlan } from '../hosting/plan';
import { MoreOptions, useStartingPlan, WhatToPlay } from '../hosting/plan-form';
import { boardGameOf, waysFor } from './board-games';
import type { BoardGame } from './board-save';
import { startBoard, type Seating } from './board-store';
import { CardSeating, TeamSeating } from './seating';

const USUAL_COUNT = 10;
const USUAL_CARDS = 30;

/** What she had chosen when she left the form, for when the page of cards leads back to it. */
let leftWith: Plan | undefined;

interface BoardFormProps {
  query: URLSearchParams;
  last: BoardGame | null;
}

/** It starts as she last left it, but for what the address asks for. */
export function BoardForm({ query, last }: BoardFormProps): ReactElement {
  const { t } = useLingui();
  const [, navigate] = useLocation();
  const [packAsked, classAsked] = [query.get('pack'), query.get('class')];
  const classes = byId(useClasses().filter((one) => isCurrent(one) || one.id === classAsked));
  const first = useStartingPlan(
    last?.plan ?? { ...firstPlan(listChoiceOf(useSettings.getState())), count: USUAL_COUNT },
    packAsked,
  );
  const [chosen, onChange] = useState<Plan>(() => ({
    ...(query.has('cards') && leftWith && (leftWith.packId ?? '') === packAsked ? leftWith : first),
    classId: classAsked ?? first.reportClassId ?? null,
  }));
  useEffect(() => void (leftWith = chosen), [chosen]);
  const hadCards = last?.teams.length === 0;
  const [inTeams, setInTeams] = useState(query.has('teams') || !(query.has('cards') || hadCards));
  const lastCards = hadCards && last.holders.length === 0 ? last.log.players.length : USUAL_CARDS;

  const game = boardGameOf(chosen);
  const ways = waysFor(chosen, inTeams);
  // A game of faces cannot do without a class.
  const classIds = game.playsPacks ? ['', ...classes.keys()] : [...classes.keys()];
  const schoolClass = classes.get(chosen.classId ?? '') ?? classes.get(classIds[0] ?? '');
  const plan = {
    ...chosen,
    way: ways.find((way) => way === chosen.way) ?? 'pick',
    classId: schoolClass?.id ?? null,
    reportClassId: schoolClass && isOwnClass(schoolClass) ? schoolClass.id : null,
  };

  async function onStart(seating: Seating): Promise<DealFault | null> {
    const fault = await startBoard(plan, seating);
    if (!fault) navigate('/board/play');
    return fault;
  }

  return (
    <>
      {packAsked && packAsked !== first.packId && (
        <Message tone="warning">{t`That pack is not on this device. Choose another.`}</Message>
      )}
      <Columns>
        <WhatToPlay {...{ game, plan, ways, onChange }}>
          <Disclosure title={t`Supports`}>
            <MoreOptions {...{ game, plan, onChange }} />
          </Disclosure>
          <ButtonLink
            icon="people"
            to={plan.packId ? `/teams?pack=${encodeURIComponent(plan.packId)}` : '/teams'}
          >
            {t`Team hangman`}
          </ButtonLink>
        </WhatToPlay>
        <Panel accent="green" heading={t`Who plays`}>
          <Choices
            label={t`How the class answers`}
            options={['teams', 'cards']}
            nameOf={(how) => (how === 'teams' ? t`In teams` : t`Answer cards`)}
            value={inTeams ? 'teams' : 'cards'}
            onChange={(how) => setInTeams(how === 'teams')}
          />
          {classAsked && !classes.has(classAsked) && !schoolClass && (
            <Message tone="warning">{t`That class is not on this device.`}</Message>
          )}
          {(!inTeams || !game.playsPacks) && (
            <Select
              label={t`Class`}
              detail={
                plan.reportClassId && game.hasReport
                  ? t`The report goes in its mark book.`
                  : undefined
              }
              options={classIds}
              nameOf={(id) => (id ? classes.get(id)?.name || t`Demo class` : t`No class`)}
              value={plan.classId ?? ''}
              onChange={(id) => onChange({ ...plan, classId: id || null })}
            />
          )}
          <Suspense>
            {inTeams ? (
              <TeamSeating {...{ plan, onStart }} />
            ) : (
              <CardSeating
                {...{ plan, onStart, schoolClass }}
                usualCount={Number(query.get('cards')) || lastCards}
                onTeams={() => setInTeams(true)}
              />
            )}
          </Suspense>
        </Panel>
      </Columns>
    </>
  );
}
