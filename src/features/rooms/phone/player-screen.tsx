import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { PlayerView } from '@/engine/room/room-view';
import { Stat, StatusBar, Timer } from '@/shared/play/status-bar';
import { Screen } from '@/shared/screen/screen';
import { PlainType } from '@/shared/settings/plain-type';
import { KeyLayoutChoice } from '@/shared/settings/setting-controls';
import { useCountdown, useTimeLeft } from '../clocks';
import { Countdown } from '../countdown';
import type { PhoneGame, PhoneProps } from '../games/room-game';
import { RoomTrouble } from '../room-trouble';
import { TEAM_ACCENTS } from '../teams';
import { Ending } from './ending';
import { Waiting } from './waiting';

export function PlayerScreen({ game, view }: { game: PhoneGame; view: PlayerView }): ReactElement {
  const { t } = useLingui();
  const timeLeftMs = useTimeLeft();
  const { phase, name, team, edition, number, count, score, rules } = view;

  return (
    <Screen
      title={name}
      accent={TEAM_ACCENTS[team ?? -1] ?? 'green'}
      back="/join"
      layout="game"
      menu={{
        help: [
          t(game.briefing),
          t`Of equal scores, the quicker is ahead.`,
          t`If you drop off, open the room again. Your score waits for you.`,
        ],
        settings: view.board && <KeyLayoutChoice />,
      }}
      status={
        <StatusBar>
          {!game.rules.isWhole && number > 0 && (
            <Stat label={t`Question`} value={`${number} / ${count}`} />
          )}
          {(!game.rules.hidesScores || phase === 'ended') && (
            <Stat look="lively" label={t`Score`} value={score} testId="score" />
          )}
          {timeLeftMs !== null && <Timer ms={timeLeftMs} />}
        </StatusBar>
      }
    >
      {rules.supports.plainType && <PlainType />}
      <RoomTrouble />
      <Play key={`${edition}/${number}`} {...{ game, view, timeLeftMs }} />
    </Screen>
  );
}

function Play({ game, view, timeLeftMs }: PhoneProps & { game: PhoneGame }): ReactElement {
  const { phase, countdown, round, done, ranking } = view;
  const seconds = useCountdown();
  const GameCountdown = game.Countdown ?? Countdown;
  if (countdown) return <GameCountdown {...{ game, view, seconds }} />;
  const hasOwnEnding = game.rules.isWhole && round;
  if (phase === 'ended' && ranking && !hasOwnEnding) return <Ending view={view} />;
  const isInIt = phase === 'ended' ? ranking : round && done !== null;
  return isInIt ? <game.Phone {...{ view, timeLeftMs }} /> : <Waiting {...{ game, view }} />;
}
