import { useEffect, useMemo, type ReactElement } from 'react';
import { useParams } from 'wouter';
import { dealable, isRanked, resultsOf, tally } from '../../../engine/class-game';
import type { SchoolClass } from '../../../engine/people';
import { boardId } from '../../../engine/ranking';
import { CLASS_MODES, type ClassMode } from '../../../engine/settings';
import { useMessages } from '../../../i18n/messages';
import { classGames, gameOf } from '../../../state/class-games';
import { classPlay } from '../../../state/class-play';
import { useHoldWhileVisible } from '../../../state/game-store';
import { useMemories } from '../../../state/practice';
import { Button } from '../../../ui/button';
import { Bullets } from '../../../ui/layout';
import { PausePanel } from '../../../ui/pause-panel';
import { Stat, StatusBar } from '../../../ui/status-bar';
import { NotFound } from '../../../widgets/not-found';
import { Screen } from '../../../widgets/screen';
import { HangmanSettings } from '../../../widgets/shared-settings';
import { SoundSwitch } from '../../../widgets/sound-switches';
import { WithClass } from '../with-class';
import { Asking } from './asking';
import { NobodyToDeal } from './nobody-to-deal';
import { PracticeOverview } from './practice-overview';
import { Summary } from './summary';

export function GameScreen(): ReactElement {
  const params = useParams();
  const mode = CLASS_MODES.find((known) => known === params.mode);
  if (!mode) return <NotFound back="/classmates" />;
  return (
    <WithClass>
      {(schoolClass) =>
        dealable(schoolClass, mode).length > 0 ? (
          <Game schoolClass={schoolClass} mode={mode} />
        ) : (
          <NobodyToDeal schoolClass={schoolClass} mode={mode} />
        )
      }
    </WithClass>
  );
}

function Game({ schoolClass, mode }: { schoolClass: SchoolClass; mode: ClassMode }): ReactElement {
  const t = useMessages();
  const presence = useHoldWhileVisible(classGames);
  const memories = useMemories(schoolClass.id);
  const play = useMemo(() => classPlay(schoolClass, mode, memories), [schoolClass, mode, memories]);
  const game = classGames.use((save) => gameOf(save, schoolClass.id, mode));
  const { won, played } = tally(game ? resultsOf(game) : []);
  const { title } = t.classmates.modes[mode];
  const className = schoolClass.name || t.classmates.demo;
  const inOverview = mode === 'practice' && !game;
  const board = { id: boardId.classmates(schoolClass.id, mode), name: `${className} · ${title}` };

  useEffect(() => {
    if (game) play.mend();
    else if (!inOverview) play.start();
  }, [play, game, inOverview, presence]);

  return (
    <Screen
      title={title}
      accent="pink"
      back={`/classmates/${schoolClass.id}`}
      layout={inOverview ? 'page' : 'game'}
      menu={{
        help: <Bullets items={[...t.classmates.rules, ...t.classmates.tips]} />,
        settings: mode === 'hangman' && <HangmanSettings gentle />,
        board: isRanked({ mode, only: null }) ? board : undefined,
      }}
      status={
        !inOverview && (
          <StatusBar
            controls={<SoundSwitch />}
            action={
              game && !game.finished && <Button onClick={play.finish}>{t.classmates.finish}</Button>
            }
          >
            <Stat look="words" label={t.classmates.class} value={className} />
            <Stat
              look="lively"
              label={t.common.score}
              value={t.common.outOf(won, played)}
              testId="score"
            />
          </StatusBar>
        )
      }
    >
      {presence === 'elsewhere' ? (
        <PausePanel elsewhere onResume={classGames.resume} />
      ) : !game ? (
        inOverview && (
          <PracticeOverview schoolClass={schoolClass} memories={memories} onStart={play.start} />
        )
      ) : game.finished ? (
        <Summary game={game} play={play} />
      ) : (
        <Asking
          key={`${game.id}/${game.earlier.length}/${game.question.personId}`}
          question={game.question}
          people={schoolClass.people}
          play={play}
        />
      )}
    </Screen>
  );
}
