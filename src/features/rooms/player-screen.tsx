import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import type { PlayerView } from '../../engine/room-view';
import { useMessages } from '../../i18n/messages';
import { actInRoom, quitRoom } from '../../state/room';
import { Button } from '../../ui/button';
import { Bullets, Middle, Panel } from '../../ui/layout';
import { Podium } from '../../ui/podium';
import { ResultPanel } from '../../ui/result-panel';
import { Stat, StatusBar, Timer } from '../../ui/status-bar';
import { Hangman, hintFor } from '../../widgets/hangman';
import { Meaning } from '../../widgets/meaning';
import { Screen } from '../../widgets/screen';
import { HangmanSettings } from '../../widgets/shared-settings';
import { SoundSwitch } from '../../widgets/sound-switches';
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
          <Stat label={t.teams.word} value={t.common.outOf(view.number, view.count)} />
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
  const { phase, number, board, hint, ranking } = view;
  const place = ranking && t.rooms.place(ranking.place, ranking.outOf);
  const leave = (
    <Button accent="violet" onClick={() => void quitRoom('leave').then(() => navigate('/rooms'))}>
      {t.words.leave}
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

  const secret = { word: board.answer ?? '', hint, language: board.alphabet };
  return (
    <Hangman
      key={number}
      view={{ ...board, timeLeftMs }}
      onGuess={(letter) => void actInRoom('guess', { number, letter })}
      hint={hint === null ? undefined : hintFor(secret, t)}
      result={
        board.outcome && (
          <ResultPanel
            outcome={board.outcome}
            title={t.words.endings[board.outcome === 'won' ? 'solved' : 'unsolved']}
          >
            <Meaning {...secret} />
            <strong role="status">{place ?? t.rooms.waitForOthers}</strong>
          </ResultPanel>
        )
      }
    />
  );
}
