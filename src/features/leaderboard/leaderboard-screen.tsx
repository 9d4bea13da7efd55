import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { useSearchParams } from 'wouter';
import { SHARED_BOARDS } from '@/protocol/board-api';
import { useClasses } from '@/records/classes/classes';
import { hasServer } from '@/shared/browser/server';
import { Choices } from '@/shared/forms/choices';
import { Select } from '@/shared/forms/field';
import { joinParts } from '@/shared/i18n/direction';
import { useScores } from '@/shared/scores/scores';
import { WaitingScores } from '@/shared/scores/waiting-scores';
import { Screen } from '@/shared/screen/screen';
import { ButtonLink } from '@/shared/ui/button';
import { Panel } from '@/shared/ui/layout';
import { GAME_NAMES, GAMES, useBoards } from './boards';
import { OwnBoard } from './own-board';
import { SharedBoard } from './shared-board';

const PLACE_NAMES = { device: msg`This device`, shared: msg`Everyone` };

const PLACES = ['device', 'shared'] as const;

export function LeaderboardScreen(): ReactElement {
  const { t } = useLingui();
  const [search] = useSearchParams();
  const boards = useBoards(useClasses());
  const lastBoard = useScores((scores) => scores.lastBoard);
  const [chosen, choose] = useState(search.get('board') ?? lastBoard);
  const [place, setPlace] = useState(PLACES[search.has('shared') ? 1 : 0]);
  const board = boards.find(({ id }) => id === chosen) ?? boards[0];
  const siblings = boards.filter(({ game }) => game === board.game);
  const Picker: typeof Select = board.game === 'words' ? Choices : Select;
  const canShare = hasServer && SHARED_BOARDS.includes(board.id);
  const play = (
    <ButtonLink to={board.route} icon="play">
      {t`Play`}
    </ButtonLink>
  );

  return (
    <Screen title={t`Leaderboard`} accent="yellow" layout="narrow">
      <Panel>
        <Choices
          label={t`Game`}
          options={GAMES}
          nameOf={(game) => t(GAME_NAMES[game])}
          value={board.game}
          onChange={(next) => choose(boards.find(({ game }) => game === next)?.id ?? null)}
        />
        <Picker
          label={t`Board`}
          options={siblings.map(({ id }) => id)}
          nameOf={(option) => siblings.find(({ id }) => id === option)?.name ?? ''}
          value={board.id}
          onChange={choose}
        />
        {canShare && (
          <Choices
            label={t`Scores from`}
            options={PLACES}
            nameOf={(option) => t(PLACE_NAMES[option])}
            value={place}
            onChange={setPlace}
          />
        )}
      </Panel>
      <WaitingScores key={board.id} boards={[board]} />
      <Panel accent="yellow" heading={joinParts([t(GAME_NAMES[board.game]), board.name])}>
        {canShare && place === 'shared' ? (
          <SharedBoard board={board} play={play} />
        ) : (
          <OwnBoard board={board} boards={boards} play={play} />
        )}
      </Panel>
    </Screen>
  );
}
