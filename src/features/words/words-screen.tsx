import { useMutation } from '@tanstack/react-query';
import { useEffect, type ReactElement } from 'react';
import { useShallow } from 'zustand/shallow';
import * as hangman from '../../engine/hangman';
import { boardId } from '../../engine/ranking';
import { phaseOf, totalsOf } from '../../engine/words-run';
import { useMessages } from '../../i18n/messages';
import { usePauseWhenAway } from '../../state/game-store';
import { useSettings } from '../../state/settings';
import { prefetchWord } from '../../state/word-source';
import { listChoiceOf, playOn } from '../../state/words-dealer';
import { guessLetter, leaveRun, wordsGame } from '../../state/words-game';
import { Button } from '../../ui/button';
import { Bullets, Message, Row } from '../../ui/layout';
import { PausePanel } from '../../ui/pause-panel';
import { Stat, StatusBar, Timer } from '../../ui/status-bar';
import { Hangman, hintFor } from '../../widgets/hangman';
import { PauseButton } from '../../widgets/pause-button';
import { Screen } from '../../widgets/screen';
import { SoundSwitch } from '../../widgets/sound-switches';
import { Lobby } from './lobby';
import { RunResult } from './run-result';
import { WordsSettings } from './words-settings';

export function WordsScreen(): ReactElement {
  const t = useMessages();
  const { run, best, left } = wordsGame.use();
  const presence = wordsGame.usePresence();
  const choice = useSettings(useShallow(listChoiceOf));
  const dealing = useMutation({ mutationFn: playOn });
  usePauseWhenAway(wordsGame);
  useEffect(() => prefetchWord(choice), [choice]);

  const play = (): void => void (dealing.isPending || dealing.mutate());
  const table = run && !left ? { run, view: hangman.view(run.turn.round) } : null;
  const guessing = table !== null && phaseOf(table.run) === 'guessing';
  const { category, level } = table?.run.turn.dealt ?? choice;

  return (
    <Screen
      title={t.words.title}
      accent="cyan"
      layout={table ? 'game' : 'page'}
      actions={guessing && presence === 'here' && <PauseButton onPause={wordsGame.pause} />}
      menu={{
        help: <Bullets items={t.words.rules} />,
        settings: <WordsSettings />,
        board: { id: boardId.words(level), name: t.words.levels[level] },
        onOpen: guessing || dealing.isPending ? wordsGame.pause : undefined,
      }}
      status={
        <StatusBar controls={<SoundSwitch />}>
          <Stat look="words" label={t.words.levels[level]} value={t.words.categories[category]} />
          <Stat label={t.common.best} value={best} testId="best" />
          <Stat
            look="lively"
            label={t.common.score}
            value={run ? totalsOf(run).score : 0}
            testId="score"
          />
          {table && table.view.timeLeftMs !== null && <Timer ms={table.view.timeLeftMs} />}
        </StatusBar>
      }
    >
      {dealing.isError && (
        <Message tone="bad">
          <Row>
            {t.words.noWord}
            <Button icon="retry" onClick={play}>
              {t.common.tryAgain}
            </Button>
          </Row>
        </Message>
      )}
      {!table ? (
        <Lobby waiting={run} busy={dealing.isPending} onPlay={play} />
      ) : guessing && presence !== 'here' ? (
        <PausePanel elsewhere={presence === 'elsewhere'} onResume={wordsGame.resume}>
          {presence === 'paused' && <Button onClick={leaveRun}>{t.words.leave}</Button>}
        </PausePanel>
      ) : (
        <Hangman
          key={`${table.run.id}/${table.run.banked.solved}`}
          view={table.view}
          onGuess={guessLetter}
          hint={hintFor(table.run.turn.dealt, t)}
          result={!guessing && <RunResult run={table.run} busy={dealing.isPending} onPlay={play} />}
        />
      )}
    </Screen>
  );
}
