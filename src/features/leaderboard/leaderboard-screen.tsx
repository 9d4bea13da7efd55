import { useState, type ReactElement } from 'react';
import { useMessages } from '../../i18n/messages';
import { useClasses } from '../../state/classes';
import { useScores } from '../../state/scores';
import { ButtonLink } from '../../ui/button';
import { Choices } from '../../ui/choices';
import { Select } from '../../ui/field';
import { Panel, Row } from '../../ui/layout';
import { BoardTable } from '../../widgets/board-table';
import { Screen } from '../../widgets/screen';
import { allBoards, GAMES } from './boards';

export function LeaderboardScreen(): ReactElement {
  const t = useMessages();
  const boards = allBoards(useClasses(), t);
  const lastBoard = useScores((scores) => scores.lastBoard);
  const [chosen, choose] = useState(lastBoard);
  const board = boards.find(({ id }) => id === chosen) ?? boards[0];
  const siblings = boards.filter(({ game }) => game === board.game);
  const Picker = board.game === 'words' ? Choices : Select;

  return (
    <Screen title={t.scores.title} accent="yellow" layout="narrow">
      <Panel>
        <Choices
          label={t.scores.game}
          options={GAMES}
          nameOf={(game) => t[game].title}
          value={board.game}
          onChange={(next) => choose(boards.find(({ game }) => game === next)?.id ?? null)}
        />
        <Picker
          label={t.scores.board}
          options={siblings.map(({ id }) => id)}
          nameOf={(option) => siblings.find(({ id }) => id === option)?.name ?? ''}
          value={board.id}
          onChange={choose}
        />
      </Panel>
      <Panel accent="yellow" heading={`${t[board.game].title} · ${board.name}`}>
        <BoardTable board={board.id} caption={board.name} />
        <Row>
          <ButtonLink to={board.route} icon="play">
            {t.common.play}
          </ButtonLink>
        </Row>
      </Panel>
    </Screen>
  );
}
