import type { ReactElement } from 'react';
import { MAX_ROUNDS, MOST_TEAMS } from '../../../engine/room/setup';
import { LESSON_SECONDS } from '../../../engine/room/together/lesson';
import { GENTLE_FIGURES } from '../../../engine/settings';
import { Choices } from '../../../shared/forms/choices';
import { Switch } from '../../../shared/forms/switch';
import { SupportSwitches } from '../../../shared/settings/support-controls';
import { Disclosure } from '../../../shared/ui/disclosure';
import { Columns } from '../../../shared/ui/layout';
import type { Plan } from './hosting-save';
import { useMessages } from './messages';
import type { PlanProps } from './plan';

const COUNTS = [1, 2, 3, 5, 10, 20, MAX_ROUNDS];
const NO_CLOCK = 0;
const SECONDS = [15, 30, 60, 120, NO_CLOCK];
const TEAMS = [0, 2, 3, MOST_TEAMS];

/** The time and the figure have choices of their own. */
const OTHER_SUPPORTS = ['clueShown', 'clueAloud', 'plainType'] as const;

export function LengthChoices({ plan, onChange }: PlanProps): ReactElement {
  const t = useMessages().hosting;
  const { game } = plan;
  return (
    <Columns>
      {game !== 'together' && (
        <Choices
          label={t.counts[game]}
          options={COUNTS}
          nameOf={String}
          value={plan.count}
          onChange={(count) => onChange({ ...plan, count })}
        />
      )}
      <Choices
        label={t.times[game]}
        options={game === 'together' ? LESSON_SECONDS : SECONDS}
        nameOf={(seconds) => (seconds === NO_CLOCK ? t.noClock : t.duration(seconds))}
        value={plan.seconds ?? NO_CLOCK}
        onChange={(seconds) => onChange({ ...plan, seconds: seconds || null })}
      />
    </Columns>
  );
}

/** What she can leave as it is. */
export function MoreChoices({ plan, onChange }: PlanProps): ReactElement {
  const { hosting: t, display, supports: texts } = useMessages();
  const { game, way, supports } = plan;
  const change = (changes: Partial<Plan>): void => onChange({ ...plan, ...changes });

  return (
    <Disclosure title={t.more}>
      {game !== 'together' && (
        <Choices
          label={t.teams}
          options={TEAMS}
          nameOf={(teams) => (teams ? String(teams) : t.noTeams)}
          value={plan.teams}
          onChange={(teams) => change({ teams })}
        />
      )}
      {game === 'words' && (way === 'hangman' || way === 'mix') && (
        <Choices
          label={display.figure}
          options={[...GENTLE_FIGURES, 'gallows'] as const}
          nameOf={(figure) => display.figures[figure]}
          value={plan.figure}
          onChange={(figure) => change({ figure })}
        />
      )}
      <div>
        {game !== 'together' && (
          <Switch label={t.movesOn} on={plan.movesOn} onChange={(movesOn) => change({ movesOn })} />
        )}
        {game === 'who' ? (
          <Switch
            label={t.readChoices}
            detail={texts.noVoice}
            on={supports.clueAloud ?? false}
            onChange={(clueAloud) => change({ supports: { ...supports, clueAloud } })}
          />
        ) : (
          <SupportSwitches
            names={game === 'words' ? OTHER_SUPPORTS : ['plainType']}
            supports={supports}
            onChange={(next) => change({ supports: next })}
          />
        )}
      </div>
    </Disclosure>
  );
}
