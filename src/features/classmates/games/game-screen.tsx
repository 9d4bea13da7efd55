import { useEffect, type ReactElement } from 'react';
import { useParams } from 'wouter';
import {
  CLASS_MODES,
  dealable,
  resultsOf,
  tally,
  type ClassMode,
} from '../../../engine/class-game';
import type { SchoolClass } from '../../../engine/people';
import { boardId } from '../../../engine/ranking';
import { useMessages } from '../../../i18n/messages';
import {
  answer,
  classGames,
  ensureDealt,
  finishGame,
  gameOf,
  nextPerson,
} from '../../../state/class-games';
import { useHoldWhileVisible } from '../../../state/game-store';
import { Button } from '../../../ui/button';
import { Bullets } from '../../../ui/layout';
import { PausePanel } from '../../../ui/pause-panel';
import { Stat, StatusBar } from '../../../ui/status-bar';
import { NotFound } from '../../../widgets/not-found';
import { Screen } from '../../../widgets/screen';
import { HangmanSettings } from '../../../widgets/shared-settings';
import { SoundSwitch } from '../../../widgets/sound-switches';
import { WithClass } from '../with-class';
import { NameHangman } from './name-hangman';
import { NobodyToDeal } from './nobody-to-deal';
import { Summary } from './summary';

export function GameScreen(): ReactElement {
  const params = useParams();
  const mode = CLASS_MODES.find((known) => known === params.mode);
  if (!mode) return <NotFound back="/classmates" />;
  return (
    <WithClass>
      {(schoolClass) =>
        dealable(schoolClass).length > 0 ? (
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
  const game = classGames.use((save) => gameOf(save, schoolClass.id, mode));
  const person = schoolClass.people.find(({ id }) => id === game?.question.personId);
  const { won, played } = tally(game ? resultsOf(game) : []);
  const { title } = t.classmates.modes[mode];
  const className = schoolClass.name || t.classmates.demo;

  useEffect(() => ensureDealt(schoolClass, mode), [schoolClass, mode, game, presence]);

  return (
    <Screen
      title={title}
      accent="pink"
      back={`/classmates/${schoolClass.id}`}
      layout="game"
      menu={{
        help: <Bullets items={[...t.classmates.rules, ...t.classmates.tips]} />,
        settings: mode === 'hangman' && <HangmanSettings gentle />,
        board: { id: boardId.classmates(schoolClass.id, mode), name: `${className} · ${title}` },
      }}
      status={
        <StatusBar
          controls={<SoundSwitch />}
          action={
            game &&
            !game.finished && (
              <Button onClick={() => finishGame(schoolClass, mode)}>{t.classmates.finish}</Button>
            )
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
      }
    >
      {presence === 'elsewhere' ? (
        <PausePanel elsewhere onResume={classGames.resume} />
      ) : game?.finished ? (
        <Summary game={game} schoolClass={schoolClass} />
      ) : (
        game &&
        person && (
          <NameHangman
            key={`${game.id}/${game.earlier.length}/${person.id}`}
            question={game.question}
            person={person}
            onReply={(given) => answer(schoolClass, mode, given)}
            onNext={() => nextPerson(schoolClass, mode)}
          />
        )
      )}
    </Screen>
  );
}
