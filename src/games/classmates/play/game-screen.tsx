import { useLingui } from '@lingui/react/macro';
import { useEffect, useEffectEvent, type ReactElement } from 'react';
import { useParams } from 'wouter';
import {
  classGame,
  dealablePeople,
  isRanked,
  type ClassAction,
  type ClassGame,
} from '@/engine/classmates/class-game';
import { byId } from '@/engine/collections';
import type { SchoolClass } from '@/engine/people/people';
import { boardId } from '@/engine/ranking';
import { CLASS_MODES, type ClassMode } from '@/engine/settings';
import { WithClass } from '@/records/classes/with-class';
import { newId, newSeed } from '@/shared/browser/chance';
import { joinParts } from '@/shared/i18n/direction';
import { PausePanel } from '@/shared/play/pause-panel';
import { useHoldWhileVisible } from '@/shared/play/presence';
import { SaveScore } from '@/shared/scores/save-score';
import { NotFound } from '@/shared/screen/not-found';
import { Screen } from '@/shared/screen/screen';
import { HangmanSettings } from '@/shared/settings/setting-controls';
import { CLASSMATES_RULES, CLASSMATES_TIPS } from '../classmates-rules';
import { CLASS_MODE_NAMES } from '../mode-names';
import { Asking } from './asking';
import { classGameKey, classGameStore } from './class-game-store';
import { NobodyToDeal, type ClassAndMode } from './nobody-to-deal';
import { ScoreBar } from './score-bar';
import { Summary } from './summary';

export function GameScreen(): ReactElement {
  const params = useParams();
  const mode = CLASS_MODES.find((known) => known === params.mode);
  if (!mode) return <NotFound back="/classmates" />;
  return (
    <WithClass>
      {(schoolClass) =>
        dealablePeople(schoolClass, mode).length > 0 ? (
          <GamePage schoolClass={schoolClass} mode={mode} />
        ) : (
          <NobodyToDeal schoolClass={schoolClass} mode={mode} />
        )
      }
    </WithClass>
  );
}

/** A guess changes nothing of the frame, so the compiler draws only the board again. */
function GamePage({ schoolClass, mode }: ClassAndMode): ReactElement {
  'use memo';
  const { t } = useLingui();
  const { id, name, people } = schoolClass;
  const key = classGameKey(id, mode);
  const presence = useHoldWhileVisible(classGameStore, key);
  const game = classGameStore.useGame(key);
  const view = game && classGame.view(game);
  const isOn = game?.finished === false;
  const title = t(CLASS_MODE_NAMES[mode]);

  const dispatch = (action: ClassAction): void => void classGameStore.dispatch(key, action);
  const catchUp = useEffectEvent(() => {
    if (classGameStore.gameIn(classGameStore.latest(), key))
      dispatch({ type: 'class-changed', schoolClass, seed: newSeed() });
    else start(schoolClass, mode, null);
  });
  useEffect(() => void (presence === 'here' && catchUp()), [schoolClass, game?.id, presence]);

  return (
    <Screen
      title={title}
      accent="pink"
      back={`/classmates/${id}`}
      layout="game"
      menu={{
        help: [...CLASSMATES_RULES, ...CLASSMATES_TIPS].map((line) => t(line)),
        settings: mode === 'hangman' && <HangmanSettings gentle />,
        board: {
          id: boardId.classmates(id, mode),
          name: joinParts([name || t`Demo class`, title]),
        },
      }}
      status={
        <ScoreBar
          name={name}
          won={view?.all.won ?? 0}
          played={view?.all.played ?? 0}
          onFinish={isOn ? () => dispatch({ type: 'finish' }) : null}
        />
      }
    >
      {presence === 'elsewhere' ? (
        <PausePanel elsewhere onResume={() => classGameStore.resume(key)} />
      ) : !game || !view ? null : game.finished ? (
        <GameOver schoolClass={schoolClass} game={game} />
      ) : (
        <Asking
          key={`${game.id}/${game.earlier.length}/${game.question.personId}`}
          question={view.question}
          people={people}
          byVoice={mode === 'voice'}
          onAnswer={(given) => dispatch({ type: 'answer', given, people })}
          onNext={() => dispatch({ type: 'next', schoolClass, seed: newSeed() })}
        />
      )}
    </Screen>
  );
}

function start(schoolClass: SchoolClass, mode: ClassMode, only: string[] | null): void {
  classGameStore.start({ id: newId(), mode, only, schoolClass, seed: newSeed() });
}

function GameOver(props: { schoolClass: SchoolClass; game: ClassGame }): ReactElement {
  const { t } = useLingui();
  const { schoolClass, game } = props;
  const { id, classId, mode } = game;
  const { all, firstTries, missed } = classGame.view(game);
  const { won, played } = firstTries;
  // Someone who was missed may have left the class since.
  const dealable = byId(dealablePeople(schoolClass, mode));
  const again = missed.filter((one) => dealable.has(one));
  const board = boardId.classmates(classId, mode);
  return (
    <Summary
      all={all}
      firstTries={firstTries}
      lead={{
        label: t`Play again`,
        onPress: () => classGameStore.remove(classGameKey(classId, mode)),
      }}
      onReplay={again.length > 0 ? () => start(schoolClass, mode, again) : null}
      back={`/classmates/${classId}`}
    >
      {isRanked(game) && (
        <SaveScore score={{ id, board, points: won, outOf: played, tiebreak: won / played }} />
      )}
    </Summary>
  );
}
