import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { keyFor } from '../../engine/letters';
import type { PlayerView } from '../../engine/room/room-view';
import { Hangman, hintFor } from '../../shared/hangman/hangman';
import { Meaning } from '../../shared/hangman/meaning';
import { Podium } from '../../shared/play/podium';
import { ResultPanel } from '../../shared/play/result-panel';
import { Stat, StatusBar, Timer } from '../../shared/play/status-bar';
import { Screen } from '../../shared/screen/screen';
import { HangmanSettings } from '../../shared/settings/setting-controls';
import { SoundSwitch } from '../../shared/sound/sound-switches';
import { Button } from '../../shared/ui/button';
import { Bullets, Middle, Panel } from '../../shared/ui/layout';
import { useMessages } from './messages';
import { actInRoom, quitRoom, useRoom } from './room-store';
import { RoomTrouble } from './room-trouble';
import { useTimeLeft } from './use-time-left';

export function PlayerScreen({ view }: { view: PlayerView }): ReactElement {
  const t = useMessages();
  const timeLeftMs = useTimeLeft();
  return (
    <Screen
      title={view.name}
      accent="green"
      back="/rooms"
      layout="game"
      menu={{ help: <Bullets items={t.rooms.rules} />, settings: <HangmanSettings /> }}
      status={
        <StatusBar controls={<SoundSwitch />}>
          <Stat label={t.contest.word} value={t.common.outOf(view.number, view.count)} />
          <Stat look="lively" label={t.common.score} value={view.score} testId="score" />
          {timeLeftMs !== null && <Timer ms={timeLeftMs} />}
        </StatusBar>
      }
    >
      <RoomTrouble />
      <Play view={view} timeLeftMs={timeLeftMs} />
    </Screen>
  );
}

function Play({ view, timeLeftMs }: { view: PlayerView; timeLeftMs: number | null }): ReactElement {
  const t = useMessages();
  const [, navigate] = useLocation();
  const waiting = useRoom((room) => room.waiting);
  const { phase, number, board, hint, ranking } = view;
  const place = ranking && t.rooms.place(ranking.place, ranking.outOf);
  const leave = (
    <Button accent="violet" onClick={() => void quitRoom('leave').then(() => navigate('/rooms'))}>
      {t.common.leave}
    </Button>
  );

  if (phase === 'ended' && ranking) {
    return (
      <Middle>
        <ResultPanel outcome="won" title={place ?? ''}>
          <Podium standings={ranking.podium} />
          <Button look="primary" accent="green" data-primary onClick={() => navigate('/rooms')}>
            {t.common.done}
          </Button>
        </ResultPanel>
      </Middle>
    );
  }
  if (!board) {
    return (
      <Middle>
        <Panel centred accent="green" heading={t.rooms.youAreIn(view.name)}>
          <p role="status">{phase === 'lobby' ? t.rooms.waitForStart : t.rooms.waitForNext}</p>
          {leave}
        </Panel>
      </Middle>
    );
  }

  const pressed = waiting.flatMap(({ event, request }) =>
    event === 'guess' && request.number === number ? [request.letter] : [],
  );
  const guess = (key: string): void => {
    const letter = keyFor(key, board.alphabet);
    if (!letter || board.outcome || board.guesses.some((it) => it.letter === letter)) return;
    actInRoom({ event: 'guess', request: { number, letter } });
  };
  const secret = { word: board.answer ?? '', hint, language: board.alphabet };
  return (
    <Hangman
      key={number}
      view={{ ...board, timeLeftMs }}
      pressed={pressed}
      onGuess={guess}
      hint={hint === null ? undefined : hintFor(secret, t)}
      result={
        board.outcome && (
          <ResultPanel outcome={board.outcome} title={t.hangman.outcomes[board.outcome]}>
            <Meaning {...secret} />
            <strong role="status">{place ?? t.rooms.waitForOthers}</strong>
          </ResultPanel>
        )
      }
    />
  );
}
