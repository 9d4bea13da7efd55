import { useLingui } from '@lingui/react/macro';
import { useEffect, useEffectEvent, type ReactElement } from 'react';
import { useParams } from 'wouter';
import {
  classGame,
  dealablePeople,
  type ClassAction,
  type DealInput,
} from '@/engine/classmates/class-game';
import type { SchoolClass } from '@/engine/people/people';
import { boardId } from '@/engine/ranking';
import { CLASS_MODES, type ClassMode } from '@/engine/settings';
import { WithClass } from '@/records/classes/with-class';
import { newId, newSeed } from '@/shared/browser/chance';
import { joinParts } from '@/shared/i18n/direction';
import { PausePanel } from '@/shared/play/pause-panel';
import { useHoldWhileVisible } from '@/shared/play/presence';
import { Stat, StatusBar } from '@/shared/play/status-bar';
import { NotFound } from '@/shared/screen/not-found';
import { Screen } from '@/shared/screen/screen';
import { HangmanSettings } from '@/shared/settings/setting-controls';
import { Button } from '@/shared/ui/button';
import { CLASSMATES_RULES } from '../classmates-rules';
import { CLASSMATES_TIPS } from '../classmates-tips';
import { useModeTexts } from '../mode-texts';
import { Asking } from './asking';
import { classGameKey, classGameStore } from './class-game-store';
import { NobodyToDeal } from './nobody-to-deal';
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

function GamePage({
  schoolClass,
  mode,
}: {
  schoolClass: SchoolClass;
  mode: ClassMode;
}): ReactElement {
  'use memo';
  const { t } = useLingui();
  const modeTexts = useModeTexts();
  const key = classGameKey(schoolClass.id, mode);
  const presence = useHoldWhileVisible(classGameStore, key);
  const game = classGameStore.useGame(key);
  const view = game && classGame.view(game);
  const { won = 0, played = 0 } = view?.all ?? {};
  const { title } = modeTexts[mode];
  const className = schoolClass.name || t`Demo class`;
  const board = {
    id: boardId.classmates(schoolClass.id, mode),
    name: joinParts([className, title]),
  };

  const dealing = (): DealInput => ({ schoolClass, seed: newSeed() });
  const dispatch = (action: ClassAction): void => void classGameStore.dispatch(key, action);
  const start = (only: string[] | null = null): void =>
    classGameStore.start({ id: newId(), mode, only, ...dealing() });
  const catchUp = useEffectEvent(() => {
    if (classGameStore.gameIn(classGameStore.latest(), key))
      dispatch({ type: 'class-changed', ...dealing() });
    else start();
  });
  useEffect(() => void (presence === 'here' && catchUp()), [schoolClass, game?.id, presence]);

  return (
    <Screen
      title={title}
      accent="pink"
      back={`/classmates/${schoolClass.id}`}
      layout="game"
      menu={{
        help: [
          ...CLASSMATES_RULES.map((line) => t(line)),
          ...CLASSMATES_TIPS.map((line) => t(line)),
        ],
        settings: mode === 'hangman' && <HangmanSettings gentle />,
        board,
      }}
      status={
        <StatusBar
          action={
            game &&
            !game.finished && (
              <Button onClick={() => dispatch({ type: 'finish' })}>{t`Finish`}</Button>
            )
          }
        >
          <Stat look="words" label={t`Class`} value={className} />
          <Stat look="lively" label={t`Score`} value={`${won} / ${played}`} testId="score" />
        </StatusBar>
      }
    >
      {presence === 'elsewhere' ? (
        <PausePanel elsewhere onResume={() => classGameStore.resume(key)} />
      ) : !game || !view ? null : game.finished ? (
        <Summary
          game={game}
          dealable={dealablePeople(schoolClass, mode)}
          onReplay={start}
          onDone={() => classGameStore.remove(key)}
        />
      ) : (
        <Asking
          key={`${game.id}/${game.earlier.length}/${game.question.personId}`}
          question={view.question}
          people={schoolClass.people}
          byVoice={mode === 'voice'}
          onAnswer={(given) => dispatch({ type: 'answer', given, people: schoolClass.people })}
          onNext={() => dispatch({ type: 'next', ...dealing() })}
        />
      )}
    </Screen>
  );
}
