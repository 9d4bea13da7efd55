import type { ReactElement } from 'react';
import * as hangman from '../../../engine/hangman';
import { teamStandings, teamToPlay, type TeamGame } from '../../../engine/teams';
import { useMessages } from '../../../i18n/messages';
import { useHoldWhileVisible } from '../../../state/game-store';
import { useTask } from '../../../state/task';
import { actForTeam, leaveTeams, nextTeamWord, teamGame } from '../../../state/team-game';
import { Button } from '../../../ui/button';
import { Announcer, Middle } from '../../../ui/layout';
import { PausePanel } from '../../../ui/pause-panel';
import { Podium } from '../../../ui/podium';
import { ResultPanel } from '../../../ui/result-panel';
import { Stat } from '../../../ui/status-bar';
import { Screen } from '../../../widgets/screen';
import { NoWord } from '../no-word';
import { SideScreen, SideTurn } from '../side-game';
import styles from './teams-screen.module.css';
import { TeamsSetup } from './teams-setup';

export function TeamsScreen(): ReactElement {
  const t = useMessages().teams;
  const elsewhere = useHoldWhileVisible(teamGame) === 'elsewhere';
  const game = teamGame.use((save) => save.game);
  if (game && !elsewhere)
    return game.names.length > 1 ? <Match game={game} /> : <HiddenWord game={game} />;
  return (
    <Screen title={t.title} accent="cyan" back="/words">
      {elsewhere ? <PausePanel elsewhere onResume={teamGame.resume} /> : <TeamsSetup />}
    </Screen>
  );
}

const guess = (letter: string): void => actForTeam({ type: 'guess', letter });
const finish = (): void => actForTeam({ type: 'finish' });

function Match({ game }: { game: TeamGame }): ReactElement {
  const { teams: t, common, classmates } = useMessages();
  const dealing = useTask(nextTeamWord);
  const standings = teamStandings(game);
  const playing = hangman.view(game.turn.round).outcome ? null : standings[teamToPlay(game)];
  const isLast = game.number >= game.wordCount;

  return (
    <SideScreen
      title={t.title}
      rules={t.rules}
      action={!game.finished && <Button onClick={finish}>{classmates.finish}</Button>}
      stats={
        <>
          <Stat label={t.word} value={common.outOf(game.number, game.wordCount)} />
          {playing && !game.finished && (
            <Stat look="words" label={t.turn} value={playing.name} testId="turn" />
          )}
        </>
      }
    >
      {game.finished ? (
        <Middle>
          <ResultPanel
            outcome="won"
            title={t.winners(standings.filter(({ place }) => place === 1).map(({ name }) => name))}
          >
            <Podium standings={standings} />
            <Button look="primary" accent="green" data-primary onClick={leaveTeams}>
              {common.playAgain}
            </Button>
          </ResultPanel>
        </Middle>
      ) : (
        <>
          <ol className={styles.scoreboard} aria-label={t.scoreboard}>
            {standings.map(({ id, name, score }) => (
              <li key={id} aria-current={id === playing?.id}>
                <bdi>{name}</bdi> <b>{score}</b>
              </li>
            ))}
          </ol>
          {dealing.error && <NoWord onRetry={dealing.start} />}
          <SideTurn key={game.number} turn={game.turn} onGuess={guess}>
            <Button
              look="primary"
              accent="green"
              icon="next"
              data-primary
              onClick={isLast ? finish : dealing.start}
            >
              {isLast ? t.toPodium : t.nextWord}
            </Button>
          </SideTurn>
          <Announcer>{playing ? t.turnOf(playing.name) : ''}</Announcer>
        </>
      )}
    </SideScreen>
  );
}

function HiddenWord({ game }: { game: TeamGame }): ReactElement {
  const { teams: t, common, words } = useMessages();
  return (
    <SideScreen
      title={t.hidden}
      rules={[t.hiddenDetail]}
      action={<Button onClick={leaveTeams}>{words.leave}</Button>}
      stats={
        <Stat
          look="lively"
          label={common.score}
          value={hangman.view(game.turn.round).points}
          testId="score"
        />
      }
    >
      <SideTurn turn={game.turn} onGuess={guess}>
        <Button look="primary" accent="green" data-primary onClick={leaveTeams}>
          {common.playAgain}
        </Button>
      </SideTurn>
    </SideScreen>
  );
}
