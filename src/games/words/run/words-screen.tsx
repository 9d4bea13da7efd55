import { useLingui } from '@lingui/react/macro';
import { useEffect, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/shallow';
import { boardId } from '@/engine/ranking';
import { wordsRun } from '@/engine/words/run';
import { useTask } from '@/shared/forms/task';
import { Hangman, hintFor } from '@/shared/hangman/hangman';
import { PauseButton } from '@/shared/play/pause-button';
import { PausePanel } from '@/shared/play/pause-panel';
import { usePauseWhenAway } from '@/shared/play/presence';
import { Stat, StatusBar, Timer } from '@/shared/play/status-bar';
import { lazyPart } from '@/shared/screen/lazy';
import { Screen } from '@/shared/screen/screen';
import { LEVEL_NAMES } from '@/shared/settings/level-names';
import { listChoiceOf, useSettings } from '@/shared/settings/settings';
import { NOTEBOOK } from '@/shared/settings/settings-save';
import { SOURCE_NAMES } from '@/shared/settings/source-names';
import { prefetchWord } from '../lists/word-source';
import { NoWord } from '../no-word';
import { WORDS_RULES } from '../words-rules';
import { dealNext } from './dealer';
import { Lobby } from './lobby';
import { RunButton } from './run-button';
import { RunResult } from './run-result';
import { guessLetter, leaveRun, RUN, wordsStore } from './run-store';

const WordsSettings = lazyPart(async () => (await import('./words-settings')).WordsSettings);

export function WordsScreen(): ReactElement {
  'use memo';
  const { t, i18n } = useLingui();
  const { run, sitting, best, left } = useStore(wordsStore.use);
  const score = run ? wordsRun.view(run).score : 0;

  const presence = wordsStore.usePresence();
  const choice = useSettings(useShallow(listChoiceOf));
  const own = useSettings((settings) => settings.ownWords);
  const dealing = useTask(dealNext);
  usePauseWhenAway(wordsStore);
  const hasOwn = own !== null;
  useEffect(() => void (hasOwn || prefetchWord(choice)), [choice, hasOwn]);

  const shown = run && !left ? { run, view: wordsRun.view(run) } : null;
  const guessing = shown?.view.phase === 'guessing';
  const dealt = shown?.run.turn.dealt;
  const level = dealt ? dealt.level : own ? null : choice.level;
  const ownName = own?.id === NOTEBOOK ? t`Notebook` : own?.name;
  const source = dealt
    ? (dealt.packName ?? t(SOURCE_NAMES[dealt.category]))
    : (ownName ?? t(SOURCE_NAMES[choice.category]));
  const boardLevel = level ?? choice.level;

  return (
    <Screen
      title={shown && sitting ? t`Ranked game` : t`Words`}
      accent="cyan"
      layout={shown ? 'game' : 'page'}
      actions={guessing && presence === 'here' && <PauseButton onPause={wordsStore.pause} />}
      menu={{
        help: WORDS_RULES.map((line) => t(line)),
        settings: <WordsSettings />,
        board: { id: boardId.words(boardLevel), name: t(LEVEL_NAMES[boardLevel]) },
        onOpen: guessing || dealing.busy ? wordsStore.pause : undefined,
      }}
      status={
        <StatusBar>
          <Stat look="words" label={level ? t(LEVEL_NAMES[level]) : t`Own`} value={source} />
          <Stat label={t`Best`} value={best} testId="best" />
          <Stat look="lively" label={t`Score`} value={score} testId="score" />
          {shown && shown.view.round.timeLeftMs !== null && (
            <Timer ms={shown.view.round.timeLeftMs} />
          )}
        </StatusBar>
      }
    >
      {dealing.error && <NoWord onRetry={dealing.start} />}
      {!shown ? (
        <Lobby waiting={run} busy={dealing.busy} onPlay={dealing.start} />
      ) : presence === 'elsewhere' || (guessing && presence === 'paused') ? (
        <PausePanel elsewhere={presence === 'elsewhere'} onResume={() => wordsStore.resume(RUN)}>
          {presence === 'paused' && (
            <RunButton does={t`Play later`} onClick={leaveRun}>
              {sitting ? t`Leave the ranked game` : t`Leave`}
            </RunButton>
          )}
        </PausePanel>
      ) : (
        <Hangman
          key={`${shown.run.id}/${shown.run.banked.solved}`}
          view={shown.view.round}
          onGuess={guessLetter}
          hint={hintFor(shown.run.turn.dealt, i18n)}
          result={
            !guessing && (
              <RunResult
                run={shown.run}
                ranked={sitting}
                onLeave={leaveRun}
                busy={dealing.busy}
                onPlay={dealing.start}
              />
            )
          }
        />
      )}
    </Screen>
  );
}
