import type { ReactElement } from 'react';
import { podiumOf } from '../../../engine/ranking';
import { teams, type TeamAction, type TeamGame } from '../../../engine/words/teams';
import { ConfirmButton } from '../../../shared/forms/confirm-button';
import { useTask } from '../../../shared/forms/task';
import { PausePanel } from '../../../shared/play/pause-panel';
import { Podium } from '../../../shared/play/podium';
import { useHoldWhileVisible } from '../../../shared/play/presence';
import { ResultPanel } from '../../../shared/play/result-panel';
import { Stat } from '../../../shared/play/status-bar';
import { Screen } from '../../../shared/screen/screen';
import { Button } from '../../../shared/ui/button';
import { Announcer, Middle } from '../../../shared/ui/layout';
import { NoWord } from '../no-word';
import { useMessages } from './messages';
import { SideScreen, SideTurn } from './side-game';
import { dealTeamWord, TEAM_GAME, teamStore } from './team-store';
import styles from './teams-screen.module.css';
import { TeamsSetup } from './teams-setup';

export function TeamsScreen(): ReactElement {
  const t = useMessages().teams;
  const elsewhere = useHoldWhileVisible(teamStore, TEAM_GAME) === 'elsewhere';
  const game = teamStore.useGame(TEAM_GAME);
  if (game && !elsewhere)
    return game.names.length > 1 ? <Match game={game} /> : <HiddenWord game={game} />;
  return (
    <Screen title={t.title} accent="cyan" back="/words">
      {elsewhere ? (
        <PausePanel elsewhere onResume={() => teamStore.resume(TEAM_GAME)} />
      ) : (
        <TeamsSetup />
      )}
    </Screen>
  );
}

const dispatch = (action: TeamAction): void => void teamStore.dispatch(TEAM_GAME, action);
const guess = (letter: string): void => dispatch({ type: 'guess', letter });
const finish = (): void => dispatch({ type: 'finish' });
const leaveTeams = (): void => teamStore.remove(TEAM_GAME);

function Match({ game }: { game: TeamGame }): ReactElement {
  const { teams: t, common, contest } = useMessages();
  const dealing = useTask(dealTeamWord, (dealt) => dispatch({ type: 'next', dealt }));
  const { standings, toPlay: playing } = teams.view(game);
  const isLast = game.number >= game.wordCount;

  return (
    <SideScreen
      title={t.title}
      rules={t.rules}
      action={
        !game.finished && (
          <ConfirmButton
            icon={null}
            label={common.finish}
            question={isLast && !playing ? null : contest.reallyEnd}
            confirmLabel={contest.toPodium}
            onConfirm={finish}
          />
        )
      }
      stats={
        <>
          <Stat label={contest.word} value={common.outOf(game.number, game.wordCount)} />
          {playing && <Stat look="words" label={t.turn} value={playing.name} testId="turn" />}
        </>
      }
    >
      {(!game.finished || podiumOf(standings).length < standings.length) && (
        <ol className={styles.scoreboard} aria-label={t.scoreboard}>
          {standings.map(({ id, name, score }) => (
            <li key={id} aria-current={id === playing?.id}>
              <bdi>{name}</bdi> <b>{score}</b>
            </li>
          ))}
        </ol>
      )}
      {game.finished ? (
        <Middle>
          <ResultPanel
            outcome="won"
            title={contest.winners(
              standings.filter(({ place }) => place === 1).map(({ name }) => name),
            )}
          >
            <Podium standings={standings} />
            <Button look="primary" accent="green" data-primary onClick={leaveTeams}>
              {common.playAgain}
            </Button>
          </ResultPanel>
        </Middle>
      ) : (
        <>
          {dealing.error && <NoWord onRetry={dealing.start} />}
          <SideTurn key={game.number} turn={game.turn} onGuess={guess}>
            <Button
              look="primary"
              accent="green"
              icon="next"
              data-primary
              onClick={isLast ? finish : dealing.start}
            >
              {isLast ? contest.toPodium : contest.nextWord}
            </Button>
          </SideTurn>
          <Announcer>{playing ? t.turnOf(playing.name) : ''}</Announcer>
        </>
      )}
    </SideScreen>
  );
}

function HiddenWord({ game }: { game: TeamGame }): ReactElement {
  const { teams: t, common } = useMessages();
  const { round } = teams.view(game);
  return (
    <SideScreen
      title={t.hidden}
      rules={[t.hiddenDetail]}
      action={
        <ConfirmButton
          icon={null}
          label={common.leave}
          question={round.outcome ? null : t.reallyLeave}
          confirmLabel={t.yesLeave}
          onConfirm={leaveTeams}
        />
      }
      stats={<Stat look="lively" label={common.score} value={round.points} testId="score" />}
    >
      <SideTurn turn={game.turn} onGuess={guess}>
        <Button look="primary" accent="green" data-primary onClick={leaveTeams}>
          {common.playAgain}
        </Button>
      </SideTurn>
    </SideScreen>
  );
}
