import { useState, type ReactElement, type ReactNode } from 'react';
import { PERIODS, type Period } from '../../formats/ranked-api';
import { useMessages } from '../../i18n/messages';
import { ServerRefusal } from '../../platform/server';
import { useSharedBoard } from '../../state/shared-board';
import { Button } from '../../ui/button';
import { Choices } from '../../ui/choices';
import { Aside, Message, Row } from '../../ui/layout';
import { ScoresTable } from '../../ui/scores-table';
import { scoreText } from '../../widgets/board-table';
import type { Board } from './boards';

export function SharedBoard({ board, play }: { board: Board; play: ReactNode }): ReactElement {
  const t = useMessages();
  const [period, setPeriod] = useState<Period>('week');
  const { data, error, refetch } = useSharedBoard(board.id, period);
  return (
    <>
      <Choices
        label={t.ranked.when}
        options={PERIODS}
        nameOf={(option) => t.ranked.periods[option]}
        value={period}
        onChange={setPeriod}
      />
      {error && (
        <Message tone="bad">
          {error instanceof ServerRefusal ? t.ranked.serverFault : t.rooms.refusals['no-answer']}
        </Message>
      )}
      {data && (
        <ScoresTable
          caption={board.name}
          rows={data.map((entry) => ({ ...entry, score: scoreText(entry, t) }))}
        />
      )}
      <Aside icon="trophy">{t.ranked.rule}</Aside>
      <Row>
        {play}
        <Button icon="retry" onClick={() => void refetch()}>
          {t.ranked.refresh}
        </Button>
      </Row>
    </>
  );
}
