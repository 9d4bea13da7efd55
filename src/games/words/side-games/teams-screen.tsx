import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { podiumOf } from '@/engine/ranking';
import { teams, type TeamAction, type TeamGame } from '@/engine/words/teams';
import { ConfirmButton } from '@/shared/forms/confirm-button';
import { useTask } from '@/shared/forms/task';
import { PausePanel } from '@/shared/play/pause-panel';
import { Podium } from '@/shared/play/podium';
import { useHoldWhileVisible } from '@/shared/play/presence';
import { LeadButton, ResultPanel } from '@/shared/play/result-panel';
import { Stat } from '@/shared/play/status-bar';
import { winnersTitle } from '@/shared/play/winners-title';
import { Screen } from '@/shared/screen/screen';
import { HangmanSettings } from '@/shared/settings/setting-controls';
import { Announcer, Middle } from '@/shared/ui/layout';
import { NoWord } from '../no-word';
import { SideScreen, SideTurn } from './side-game';
import { dealTeamWord, TEAM_GAME, teamStore } from './team-store';
import styles from './teams-screen.module.css';
import { TeamsSetup } from './teams-setup';

export function TeamsScreen(): ReactElement {
  const { t } = useLingui();
  const elsewhere = useHoldWhileVisible(teamStore, TEAM_GAME) === 'elsewhere';
  const game = teamStore.useGame(TEAM_GAME);
  if (game && !elsewhere)
    return game.names.length > 1 ? <Match game={game} /> : <HiddenWord game={game} />;
  return (
    <Screen title={t`Teams`} accent="cyan" back="/words">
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
const setGallows = (hasGallows: boolean): void =>
  void teamStore.update((save) => ({ ...save, hasGallows }));

function Match({ game }: { game: TeamGame }): ReactElement {
  const { t } = useLingui();
  const dealing = useTask(dealTeamWord, (dealt) => dispatch({ type: 'next', dealt }));
  const { standings, toPlay: playing } = teams.view(game);
  const gentle = teamStore.use((save) => !save.hasGallows);
  const isLast = game.number >= game.wordCount;

  return (
    <SideScreen
      title={t`Teams`}
      rules={[
        t`A team guesses letters until it misses, and then the turn passes on.`,
        t`Points go to the team that found the letter. There is no clock.`,
      ]}
      settings={<HangmanSettings gentle={gentle} onGallows={setGallows} />}
      action={
        !game.finished && (
          <ConfirmButton
            icon={null}
            label={t`Finish`}
            question={isLast && !playing ? null : t`No more words will be played.`}
            confirmLabel={t`To the podium`}
            onConfirm={finish}
          />
        )
      }
      stats={
        <>
          <Stat label={t`Word`} value={`${game.number} / ${game.wordCount}`} />
          {playing && <Stat look="words" label={t`Turn`} value={playing.name} testId="turn" />}
        </>
      }
    >
      {(!game.finished || podiumOf(standings).length < standings.length) && (
        <ol className={styles.scoreboard} aria-label={t`Scoreboard`}>
          {standings.map(({ id, name, score }) => (
            <li key={id} aria-current={id === playing?.id}>
              <bdi>{name}</bdi> <b>{score}</b>
            </li>
          ))}
        </ol>
      )}
      {game.finished ? (
        <Middle>
          <ResultPanel outcome="won" title={t(winnersTitle(standings))}>
            <Podium standings={standings} />
            <LeadButton onClick={leaveTeams}>{t`Play again`}</LeadButton>
          </ResultPanel>
        </Middle>
      ) : (
        <>
          {dealing.error && <NoWord onRetry={dealing.start} />}
          <SideTurn key={game.number} turn={game.turn} gentle={gentle} onGuess={guess}>
            <LeadButton icon="next" onClick={isLast ? finish : dealing.start}>
              {isLast ? t`To the podium` : t({ context: 'button', message: `Next word` })}
            </LeadButton>
          </SideTurn>
          <Announcer>{playing ? t`${{ team: playing.name }} to play.` : ''}</Announcer>
        </>
      )}
    </SideScreen>
  );
}

function HiddenWord({ game }: { game: TeamGame }): ReactElement {
  const { t } = useLingui();
  const { round } = teams.view(game);
  return (
    <SideScreen
      title={t`Hidden word`}
      rules={[t`One player types a word while the others look away. Then they guess it together.`]}
      action={
        <ConfirmButton
          icon={null}
          label={t`Leave`}
          question={round.outcome ? null : t`The hidden word and the guesses so far will be lost.`}
          confirmLabel={t`Yes, leave`}
          onConfirm={leaveTeams}
        />
      }
      stats={<Stat look="lively" label={t`Score`} value={round.points} testId="score" />}
    >
      <SideTurn turn={game.turn} onGuess={guess}>
        <LeadButton onClick={leaveTeams}>{t`Play again`}</LeadButton>
      </SideTurn>
    </SideScreen>
  );
}
