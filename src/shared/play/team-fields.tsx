import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { replacedAt } from '@/engine/collections';
import { fold, tidy } from '@/engine/letters';
import { MAX_PLAYER_NAME } from '@/engine/ranking';
import { MAX_TEAMS, MIN_TEAMS } from '@/engine/words/teams';
import { Choices } from '@/shared/forms/choices';
import { Field } from '@/shared/forms/field';
import { Row } from '@/shared/ui/layout';

const STAND_INS = [msg`Comets`, msg`Rockets`, msg`Robots`, msg`Lasers`, msg`Pixels`, msg`Sparks`];

const TEAM_COUNTS = Array.from({ length: MAX_TEAMS - MIN_TEAMS + 1 }, (_, at) => MIN_TEAMS + at);

interface TeamFields {
  names: string[];
  /** No game starts while two teams have one name. The fields say so. */
  hasRepeats: boolean;
  fields: ReactElement;
}

/** The teams of a game on one screen. They start as those of the last. */
export function useTeamFields(last: string[]): TeamFields {
  const { t } = useLingui();
  const [typed, setTyped] = useState(STAND_INS.map((_, at) => last[at] ?? ''));
  const [count, setCount] = useState(Math.min(MAX_TEAMS, Math.max(MIN_TEAMS, last.length)));
  const standIns = STAND_INS.slice(0, count).map((name) => t(name));
  const names = standIns.map((standIn, at) => tidy(typed[at] ?? '') || standIn);
  const repeats = names.map((name, at) =>
    names.some((other, place) => place !== at && fold(other) === fold(name)),
  );

  const fields = (
    <>
      <Choices
        label={t`Number of teams`}
        options={TEAM_COUNTS}
        nameOf={String}
        value={count}
        onChange={setCount}
      />
      <Row>
        {standIns.map((standIn, at) => (
          <Field
            key={at}
            label={t`Team ${{ number: at + 1 }}`}
            placeholder={standIn}
            error={repeats[at] && typed[at] ? t`Another team has this name.` : null}
            maxLength={MAX_PLAYER_NAME}
            value={typed[at] ?? ''}
            onChange={(name) => setTyped(replacedAt(typed, at, name))}
          />
        ))}
      </Row>
    </>
  );
  return { names, hasRepeats: repeats.includes(true), fields };
}
