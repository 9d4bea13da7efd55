import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { keepsScoresBack } from '@/engine/room/held-scores';
import type { PlayerView } from '@/engine/room/room-view';
import { Stat, StatusBar, Timer } from '@/shared/play/status-bar';
import { Screen } from '@/shared/screen/screen';
import { PlainType } from '@/shared/settings/plain-type';
import { KeyLayoutChoice } from '@/shared/settings/setting-controls';
import { SoundSwitch } from '@/shared/sound/sound-switch';
import { Bullets } from '@/shared/ui/layout';
import { useTimeLeft } from '../clocks';
import { Countdown } from '../countdown';
import { GAME_TEXTS } from '../game-texts';
import { TogetherPlay } from '../games/together/together-play';
import { WhoPlay } from '../games/who/who-play';
import { WordPlay } from '../games/words/word-play';
import { RoomTrouble } from '../room-trouble';
import { TEAM_ACCENTS } from '../teams';
import { Ending } from './ending';
import { Waiting } from './waiting';

export function PlayerScreen({ view }: { view: PlayerView }): ReactElement {
  const { t } = useLingui();
  const timeLeftMs = useTimeLeft();
  const { game, phase, name, team, edition, number, count, score, rules } = view;

  return (
    <Screen
      title={name}
      accent={TEAM_ACCENTS[team ?? -1] ?? 'green'}
      back="/join"
      layout="game"
      menu={{
        help: (
          <Bullets
            items={[
              t(GAME_TEXTS[game].briefing),
              ...[
                t`Of equal scores, the quicker is ahead.`,
                t`If you drop off, open the room again. Your score waits for you.`,
              ],
            ]}
          />
        ),
        settings: view.board && <KeyLayoutChoice />,
      }}
      status={
        <StatusBar controls={<SoundSwitch />}>
          {game !== 'together' && number > 0 && (
            <Stat label={t`Question`} value={`${number} / ${count}`} />
          )}
          {!keepsScoresBack(game, phase) && (
            <Stat look="lively" label={t`Score`} value={score} testId="score" />
          )}
          {timeLeftMs !== null && <Timer ms={timeLeftMs} />}
        </StatusBar>
      }
    >
      {rules.supports.plainType && <PlainType />}
      <RoomTrouble />
      <Play key={`${edition}/${number}`} view={view} timeLeftMs={timeLeftMs} />
    </Screen>
  );
}

function Play({ view, timeLeftMs }: { view: PlayerView; timeLeftMs: number | null }): ReactElement {
  const { phase, countdown, round, done, ranking } = view;
  if (countdown) return <Countdown view={view} />;
  if (phase === 'ended') return ranking ? <Ending view={view} /> : <Waiting view={view} />;
  if (!round || done === null) return <Waiting view={view} />;
  if (round.game === 'together') return <TogetherPlay view={view} lesson={round} />;
  if (round.game === 'who') return <WhoPlay view={view} round={round} />;
  return <WordPlay {...{ view, round, timeLeftMs }} />;
}
