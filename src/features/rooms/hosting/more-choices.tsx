import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { MAX_ROUNDS, MOST_TEAMS } from '@/engine/room/setup';
import { LESSON_SECONDS } from '@/engine/room/together/lesson';
import { GENTLE_FIGURES } from '@/engine/settings';
import { Choices } from '@/shared/forms/choices';
import { Switch } from '@/shared/forms/switch';
import { FIGURE_NAMES } from '@/shared/settings/figure-names';
import { SupportSwitches } from '@/shared/settings/support-controls';
import { Disclosure } from '@/shared/ui/disclosure';
import { Columns } from '@/shared/ui/layout';
import type { Plan } from './hosting-save';
import type { PlanProps } from './plan';

const COUNT_LABELS = { words: msg`Number of words`, who: msg`Number of faces` };

const TIME_LABELS = {
  words: msg`Time for a word`,
  who: msg`Time for a face`,
  together: msg`Length of the lesson`,
};

const COUNTS = [1, 2, 3, 5, 10, 20, MAX_ROUNDS];
const NO_CLOCK = 0;
const SECONDS = [15, 30, 60, 120, NO_CLOCK];
const TEAMS = [0, 2, 3, MOST_TEAMS];

/** The time and the figure have choices of their own. */
const OTHER_SUPPORTS = ['clueShown', 'clueAloud', 'plainType'] as const;

export function LengthChoices({ plan, onChange }: PlanProps): ReactElement {
  const { t } = useLingui();
  const { game } = plan;
  return (
    <Columns>
      {game !== 'together' && (
        <Choices
          label={t(COUNT_LABELS[game])}
          options={COUNTS}
          nameOf={String}
          value={plan.count}
          onChange={(count) => onChange({ ...plan, count })}
        />
      )}
      <Choices
        label={t(TIME_LABELS[game])}
        options={game === 'together' ? LESSON_SECONDS : SECONDS}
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

/** What she can leave as it is. */
export function MoreChoices({ plan, onChange }: PlanProps): ReactElement {
  const { t } = useLingui();
  const { game, way, supports } = plan;
  const change = (changes: Partial<Plan>): void => onChange({ ...plan, ...changes });

  return (
    <Disclosure title={t`Teams, supports and more`}>
      {game !== 'together' && (
        <Choices
          label={t`Teams`}
          options={TEAMS}
          nameOf={(teams) => (teams ? String(teams) : t`No teams`)}
          value={plan.teams}
          onChange={(teams) => change({ teams })}
        />
      )}
      {game === 'words' && (way === 'hangman' || way === 'mix') && (
        <Choices
          label={t`Figure`}
          options={[...GENTLE_FIGURES, 'gallows'] as const}
          nameOf={(figure) => t(FIGURE_NAMES[figure])}
          value={plan.figure}
          onChange={(figure) => change({ figure })}
        />
      )}
      <div>
        {game !== 'together' && (
          <Switch
            label={t`Move on by itself`}
            on={plan.movesOn}
            onChange={(movesOn) => change({ movesOn })}
          />
        )}
        {game === 'who' ? (
          <Switch
            label={t`Read the choices aloud`}
            detail={t`This needs sound, and a voice on the device for the hint’s language.`}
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
