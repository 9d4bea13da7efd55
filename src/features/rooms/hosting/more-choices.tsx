import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { MAX_ROUNDS, MOST_TEAMS } from '@/engine/room/setup';
import { Choices } from '@/shared/forms/choices';
import { Switch } from '@/shared/forms/switch';
import { Disclosure } from '@/shared/ui/disclosure';
import { Columns } from '@/shared/ui/layout';
import type { OptionsProps } from '../games/room-game';

const COUNTS = [1, 2, 3, 5, 10, 20, MAX_ROUNDS];
const NO_CLOCK = 0;
const TEAMS = [0, 2, 3, MOST_TEAMS];

export function CountChoice({ game, plan, onChange }: OptionsProps): ReactNode {
  const { t } = useLingui();
  return (
    game.roundLabels && (
      <Choices
        label={t(game.roundLabels.count)}
        options={COUNTS}
        nameOf={String}
        value={plan.count}
        onChange={(count) => onChange({ ...plan, count })}
      />
    )
  );
}

export function LengthChoices({ game, plan, onChange }: OptionsProps): ReactElement {
  const { t } = useLingui();
  return (
    <Columns>
      <CountChoice {...{ game, plan, onChange }} />
      <Choices
        label={t(game.time.label)}
        options={game.time.options.map((seconds) => seconds ?? NO_CLOCK)}
        nameOf={(seconds) =>
          seconds === NO_CLOCK
            ? t({ context: 'no time limit', message: `None` })
            : seconds < 60
              ? t`${seconds} s`
              : t`${{ seconds: seconds / 60 }} min`
        }
        value={plan.seconds ?? NO_CLOCK}
        onChange={(seconds) => onChange({ ...plan, seconds: seconds || null })}
      />
    </Columns>
  );
}

/** The choices that most teachers leave as they are. */
export function MoreChoices(props: OptionsProps): ReactElement {
  const { t } = useLingui();
  const { game, plan, onChange } = props;
  return (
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
      {game.MoreOptions && <game.MoreOptions {...props} />}
      <div>
        {game.roundLabels && (
          <Switch
            label={t`Move on by itself`}
            on={plan.movesOn}
            onChange={(movesOn) => onChange({ ...plan, movesOn })}
          />
        )}
        {game.Supports && <game.Supports {...props} />}
      </div>
    </Disclosure>
  );
}
