import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { MOST_TEAMS } from '@/engine/room/setup';
import { ClassSelect } from '@/records/classes/class-select';
import { isCurrent, useClasses } from '@/records/classes/classes';
import { Choices } from '@/shared/forms/choices';
import { Switch } from '@/shared/forms/switch';
import { useSiteAddress } from '@/shared/sharing/server-info';
import { LocalhostWarning } from '@/shared/sharing/share';
import { asStaff, needsStaff } from '@/shared/staff/as-staff';
import { Disclosure } from '@/shared/ui/disclosure';
import { Columns, Panel } from '@/shared/ui/layout';
import type { DealFault } from '../games/room-game';
import { gameOf } from '../games/room-games';
import { hostRoom, lastPlan } from './hosting';
import type { Plan } from './hosting-save';
import { MoreOptions, StartForm, useStartingPlan, WhatToPlay } from './plan-form';

const NO_CLOCK = 0;
const TEAMS = [0, 2, 3, MOST_TEAMS];

export function NewRoomForm({ packId }: { packId: string | null }): ReactElement {
  const { t } = useLingui();
  const [, navigate] = useLocation();

  const open = (plan: Plan): Promise<DealFault | null> =>
    asStaff(() => hostRoom(plan, (code) => navigate(`/rooms/${code}`))).catch((error: unknown) => {
      if (!needsStaff(error)) throw error;
      // `RoomTrouble` says why there is no room.
      return null;
    });

  return (
    <>
      <LocalhostWarning link={useSiteAddress()} />
      <RoomForm packId={packId} label={t`Host a room`} onStart={open} />
    </>
  );
}

interface RoomFormProps {
  /** A pack to start from. */
  packId?: string | null;
  /** That of the game before, in the same room. */
  reportClassId?: string | null;
  label: string;
  onStart: (plan: Plan) => Promise<DealFault | null>;
}

export function RoomForm({
  packId = null,
  reportClassId,
  label,
  onStart,
}: RoomFormProps): ReactElement {
  const { t } = useLingui();
  const classes = useClasses().filter(isCurrent);
  const first = useStartingPlan(useState(lastPlan)[0], packId);
  const [plan, onChange] = useState<Plan>({
    ...first,
    classId: (classes.find(({ id }) => id === first.classId) ?? classes[0])?.id ?? null,
    ...(reportClassId !== undefined && { reportClassId }),
  });
  const game = gameOf(plan);
  const { isWhole } = game.rules;

  function nameOfTime(seconds: number): string {
    if (seconds === NO_CLOCK) return t({ context: 'no time limit', message: `None` });
    return seconds < 60 ? t`${seconds} s` : t`${{ seconds: seconds / 60 }} min`;
  }

  return (
    <Columns>
      <WhatToPlay {...{ game, plan, onChange }}>
        <Choices
          label={isWhole ? t`Length of the lesson` : t`Time for a question`}
          options={game.time.options.map((seconds) => seconds ?? NO_CLOCK)}
          nameOf={nameOfTime}
          value={plan.seconds ?? NO_CLOCK}
          onChange={(seconds) => onChange({ ...plan, seconds: seconds || null })}
        />
      </WhatToPlay>
      <Panel accent="green" heading={t`Who plays`}>
        <StartForm {...{ plan, label }} onStart={() => onStart(plan)}>
          {game.hasReport && (
            <ClassSelect
              detail={t`The report goes in its mark book. With no class, pupils’ slips say which it is.`}
              classId={plan.reportClassId ?? null}
              onChange={(id) => onChange({ ...plan, reportClassId: id })}
            />
          )}
          <Switch
            label={t`Made-up nicknames only`}
            detail={t`Switch it off to let players type their own, which the server and the projector then see.`}
            on={plan.madeUpNames}
            onChange={(madeUpNames) => onChange({ ...plan, madeUpNames })}
          />
          <Disclosure title={t`Teams, supports and more`}>
            {game.hasTeams && (
              <Choices
                label={t`Teams`}
                options={TEAMS}
                nameOf={(teams) => (teams ? String(teams) : t`No teams`)}
                value={plan.teams}
                onChange={(teams) => onChange({ ...plan, teams })}
              />
            )}
            <MoreOptions {...{ game, plan, onChange }} />
            {!isWhole && (
              <Switch
                label={t`Move on by itself`}
                on={plan.movesOn}
                onChange={(movesOn) => onChange({ ...plan, movesOn })}
              />
            )}
          </Disclosure>
        </StartForm>
      </Panel>
    </Columns>
  );
}
