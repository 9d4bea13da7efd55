import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { useParams } from 'wouter';
import { boardId } from '@/engine/ranking';
import type { LessonView } from '@/engine/wake-up/lesson-view';
import { isSecondTerm, FIRST_TERM_IDS, type AnyLevelId } from '@/engine/wake-up/level-ids';
import { useJustUnlocked } from '@/records/stars/new-looks';
import { useBests, useRankedPlay } from '@/records/wake-up/progress';
import { newSeed } from '@/shared/browser/chance';
import { joinParts } from '@/shared/i18n/direction';
import { PauseButton } from '@/shared/play/pause-button';
import { PausePanel } from '@/shared/play/pause-panel';
import { usePauseWhenAway } from '@/shared/play/presence';
import { Stat, StatusBar, Timer } from '@/shared/play/status-bar';
import { scoreText } from '@/shared/scores/board-table';
import { NotFound } from '@/shared/screen/not-found';
import { Screen } from '@/shared/screen/screen';
import { useSettings } from '@/shared/settings/settings';
import { Button, ButtonLink } from '@/shared/ui/button';
import { useSeatNames } from '../classroom/seat-names';
import { levelName } from '../lesson-texts';
import { LessonResult, type FinishedLesson } from './lesson-result';
import { LevelBriefing } from './level-briefing';
import { PaceSetting } from './pace-setting';
import { TERMS, type Term } from './terms';

type CommonView = FinishedLesson &
  Pick<LessonView, 'points' | 'sleepingSeats'> & {
    students: readonly { who: number }[];
  };

export function LevelScreen(): ReactElement {
  const { level } = useParams();
  if (isSecondTerm(level)) return <Level term={TERMS.second} levelId={level} />;
  const levelId = FIRST_TERM_IDS.find((id) => id === level);
  return levelId ? <Level term={TERMS.first} levelId={levelId} /> : <NotFound back="/wake-up" />;
}

function Level<Id extends AnyLevelId, State, View extends CommonView>({
  term,
  levelId,
}: {
  term: Term<Id, State, View>;
  levelId: Id;
}): ReactElement {
  const { t } = useLingui();
  const { game, store, Room, Commentary } = term;
  const saved = term.useSavedLesson(levelId);
  const presence = store.usePresence();
  const relaxed = useSettings((settings) => settings.halfSpeed);
  const best = useBests().find((other) => other.levelId === levelId)?.result ?? 0;
  const isRanked = useRankedPlay(levelId) !== null;
  // Chosen ahead, so that the students behind the briefing are the ones who then play.
  const [seed, setSeed] = useState(newSeed);
  usePauseWhenAway(store);

  const lesson = game.view(saved ?? game.start({ levelId, seed, relaxed }));
  const namesAt = useSeatNames(lesson.students);
  const underWay = saved !== null && !lesson.outcome;
  const playing = underWay && presence === 'here';
  const opened = useJustUnlocked(underWay);
  const seconds = term.secondsOf(levelId);
  const endless = seconds === null;
  const board = { id: boardId.wakeUp(levelId), name: t(levelName(levelId)) };
  const remark = lesson.outcome ? term.remarkOn(lesson, namesAt(lesson.sleepingSeats)) : [];

  function start(): void {
    store.startLevel(levelId, seed);
    setSeed(newSeed());
  }

  const panel = !saved ? (
    <LevelBriefing
      levelId={levelId}
      students={lesson.students}
      seconds={seconds}
      picture={term.pictures?.[levelId]}
      onStart={start}
      onStartRanked={() => store.startRankedLevel(levelId)}
    />
  ) : (
    lesson.outcome && (
      <LessonResult
        lesson={lesson}
        remark={remark.map((line) => t(line)).join(' ')}
        opened={opened}
        onRetry={start}
      />
    )
  );

  return (
    <Screen
      title={isRanked ? joinParts([board.name, t`Ranked game`]) : board.name}
      accent="yellow"
      back="/wake-up"
      layout="game"
      actions={playing && <PauseButton onPause={store.pause} />}
      menu={{
        help: term.rulesOf(levelId).map((rule) => t(rule)),
        settings: <PaceSetting />,
        board,
        onOpen: store.pause,
      }}
      status={
        <StatusBar>
          <Stat
            label={t`Best`}
            value={scoreText({ board: board.id, points: best })}
            testId="best"
          />
          {!endless && <Stat label={t`Score`} value={lesson.points} testId="score" />}
          <Timer ms={lesson.clockMs} countsDown={!endless} />
        </StatusBar>
      }
    >
      {(underWay && !playing) || (saved && presence === 'elsewhere') ? (
        <PausePanel elsewhere={presence === 'elsewhere'} onResume={() => store.resume(levelId)}>
          {/* The briefing is where to choose whether the next game is ranked too. */}
          <Button icon="retry" onClick={isRanked ? () => store.remove(levelId) : start}>
            {t`Retry`}
          </Button>
          <ButtonLink to="/wake-up">{t`Levels`}</ButtonLink>
        </PausePanel>
      ) : (
        <Room lesson={lesson} live={underWay} panel={panel} />
      )}
      <Commentary lesson={lesson} live={playing} />
    </Screen>
  );
}
