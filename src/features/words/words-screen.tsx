import { useEffect, type ReactElement } from 'react';
import { useShallow } from 'zustand/shallow';
import { boardId } from '../../engine/ranking';
import { wordsRun } from '../../engine/words-run';
import { NOTEBOOK } from '../../formats/settings-save';
import { useCoreMessages } from '../../i18n/core-messages';
import { usePauseWhenAway } from '../../state/presence';
import { listChoiceOf, useSettings } from '../../state/settings';
import { useTask } from '../../state/task';
import { prefetchWord } from '../../state/word-source';
import { playOn } from '../../state/words-dealer';
import { guessLetter, leaveRun, MAIN_RUN, wordsStore } from '../../state/words-game';
import { Button } from '../../ui/button';
import { Bullets } from '../../ui/layout';
import { PausePanel } from '../../ui/pause-panel';
import { Stat, StatusBar, Timer } from '../../ui/status-bar';
import { Hangman, hintFor } from '../../widgets/hangman';
import { PauseButton } from '../../widgets/pause-button';
import { Screen } from '../../widgets/screen';
import { SoundSwitch } from '../../widgets/sound-switches';
import { Lobby } from './lobby';
import { NoWord } from './no-word';
import { RunResult } from './run-result';
import { WordsSettings } from './words-settings';

export function WordsScreen(): ReactElement {
  const t = useCoreMessages();
  const { run, sitting, best, left } = wordsStore.use();
  const presence = wordsStore.usePresence();
  const choice = useSettings(useShallow(listChoiceOf));
  const own = useSettings((settings) => settings.ownWords);
  const dealing = useTask(playOn);
  usePauseWhenAway(wordsStore);
  useEffect(() => void (own || prefetchWord(choice)), [choice, own]);

  const table = run && !left ? { run, view: wordsRun.view(run) } : null;
  const guessing = table?.view.phase === 'guessing';
  const dealt = table?.run.turn.dealt;
  const level = dealt ? dealt.level : own ? null : choice.level;
  const ownName = own?.id === NOTEBOOK ? t.words.sources.notebook : own?.name;
  const source = dealt
    ? (dealt.packName ?? t.words.sources[dealt.category])
    : (ownName ?? t.words.sources[choice.category]);
  const boardLevel = level ?? choice.level;

  return (
    <Screen
      title={table && sitting ? t.ranked.start : t.words.title}
      accent="cyan"
      layout={table ? 'game' : 'page'}
      actions={guessing && presence === 'here' && <PauseButton onPause={wordsStore.pause} />}
      menu={{
        help: <Bullets items={t.words.rules} />,
        settings: <WordsSettings />,
        board: { id: boardId.words(boardLevel), name: t.words.levels[boardLevel] },
        onOpen: guessing || dealing.busy ? wordsStore.pause : undefined,
      }}
      status={
        <StatusBar controls={<SoundSwitch />}>
          <Stat
            look="words"
            label={level ? t.words.levels[level] : t.words.ownWords}
            value={source}
          />
          <Stat label={t.common.best} value={best} testId="best" />
          <Stat
            look="lively"
            label={t.common.score}
            value={run ? wordsRun.view(run).score : 0}
            testId="score"
          />
          {table && table.view.round.timeLeftMs !== null && (
            <Timer ms={table.view.round.timeLeftMs} />
          )}
        </StatusBar>
      }
    >
      {dealing.error && <NoWord onRetry={dealing.start} />}
      {!table ? (
        <Lobby waiting={run} busy={dealing.busy} onPlay={dealing.start} />
      ) : guessing && presence !== 'here' ? (
        <PausePanel
          elsewhere={presence === 'elsewhere'}
          onResume={() => wordsStore.resume(MAIN_RUN)}
        >
          {presence === 'paused' && (
            <Button onClick={leaveRun}>{sitting ? t.ranked.leave : t.words.leave}</Button>
          )}
        </PausePanel>
      ) : (
        <Hangman
          key={`${table.run.id}/${table.run.banked.solved}`}
          view={table.view.round}
          onGuess={guessLetter}
          hint={hintFor(table.run.turn.dealt, t)}
          result={
            !guessing && <RunResult run={table.run} busy={dealing.busy} onPlay={dealing.start} />
          }
        />
      )}
    </Screen>
  );
}

/** For a press of Play on the prerendered page. */
export { playOn };
