import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useMemo, useState, type ReactElement } from 'react';
import type { WordList } from '@/engine/study/cards';
import type { WordOutcome } from '@/engine/study/study';
import type { Supports } from '@/engine/supports';
import { cardsForLesson } from '@/engine/wake-up/with-words/deal-lesson';
import type { WordLessonSetup } from '@/engine/wake-up/with-words/word-lesson';
import { firstTriesIn, wordLessonGame } from '@/engine/wake-up/with-words/word-lesson-view';
import { newSeed } from '@/shared/browser/chance';
import { checksumOf } from '@/shared/files/checksum';
import { PauseButton } from '@/shared/play/pause-button';
import { PausePanel } from '@/shared/play/pause-panel';
import { usePauseWhenAway } from '@/shared/play/presence';
import { LeadButton } from '@/shared/play/result-panel';
import { Stat, StatusBar } from '@/shared/play/status-bar';
import { WAY_DETAILS } from '@/shared/questions/boards';
import { Screen } from '@/shared/screen/screen';
import { useSettings } from '@/shared/settings/settings';
import { DeviceSupports } from '@/shared/settings/support-controls';
import { Button, ButtonLink } from '@/shared/ui/button';
import { Middle, Panel } from '@/shared/ui/layout';
import { useBells } from '../classroom/bells';
import { Briefing } from '../lesson/briefing';
import { PaceSetting } from '../lesson/pace-setting';
import { kindsAmong } from '../lesson/student-kinds';
import { IDEA_PICTURES } from '../second-term/idea-pictures';
import { TermRoom } from '../second-term/room';
import { Asking } from './asking';
import { WordLessonResult } from './word-lesson-result';
import { beginLesson, wordLessonStore as store } from './word-lesson-store';

interface WordLessonScreenProps {
  /** Each key has a saved lesson of its own. */
  lessonKey: string;
  packId?: string;
  /** The name of the pack or the homework. */
  name: string;
  list: WordList;
  /** How many of its words to ask, and the keys of those that come first. All, if left out. */
  deal?: { most: number; first: () => string[] };
  supports?: Supports;
  back: string;
  /** For homework, which has one try, and is finished whether the lesson was passed or not. */
  onFinish?: (firstTries: WordOutcome[]) => void;
}

const editionOf = ({ entries }: WordList): number =>
  checksumOf(
    new TextEncoder().encode(
      JSON.stringify(entries.map(({ word, hint, wrong }) => [word, hint, wrong])),
    ),
  );

const noMove = (): null => null;

/** Wake Up with words, on any list. */
export function WordLessonScreen(props: WordLessonScreenProps): ReactElement {
  const { t } = useLingui();
  const { lessonKey: key, packId, name, list, deal, supports = {}, back, onFinish } = props;
  const { title, rules, whyNot } = WAY_DETAILS['wake-up'];
  const { noClock, halfSpeed: relaxed } = useSettings();
  const presence = store.usePresence();
  usePauseWhenAway(store);

  // Chosen ahead, so that the class behind the briefing is the one that then plays.
  const [seed, setSeed] = useState(newSeed);
  const edition = useMemo(() => editionOf(list), [list]);
  const stored = store.useGame(key);
  const saved = stored?.edition === edition ? stored : null;
  const underWay = saved !== null && !saved.room.outcome;
  const playing = underWay && presence === 'here';
  const timed = !(noClock || supports.noClock);

  function nextSetup(): WordLessonSetup | null {
    const [card, ...more] = cardsForLesson(list, deal?.most ?? Infinity, deal?.first() ?? [], seed);
    return card ? { key, packId, edition, cards: [card, ...more], timed, relaxed, seed } : null;
  }
  function start(): void {
    const setup = nextSetup();
    if (setup) beginLesson(setup);
    setSeed(newSeed());
  }
  function finish(): void {
    if (saved) onFinish?.(firstTriesIn(saved));
    store.remove(key);
  }

  const coming = saved ? null : nextSetup();
  const lesson = saved ?? (coming && wordLessonGame.start(coming));
  const view = lesson && wordLessonGame.view(lesson);
  useBells({ countdown: 0, outcome: view?.room.outcome ?? null }, playing);

  const panel =
    !lesson || !view ? null : saved ? (
      <WordLessonResult lesson={saved} view={view}>
        {onFinish ? (
          <LeadButton icon="next" onClick={finish}>
            {t`Finish homework`}
          </LeadButton>
        ) : (
          <>
            <LeadButton onClick={start}>{t`Play again`}</LeadButton>
            <ButtonLink accent="violet" to={back}>
              {t`Leave`}
            </ButtonLink>
          </>
        )}
      </WordLessonResult>
    ) : (
      <Briefing
        title={name}
        idea={t`Right answers earn bolts. Spend them to have everyone awake after the last question.`}
        picture={IDEA_PICTURES[13]}
        kinds={kindsAmong(view.room.students)}
        facts={[
          t`${plural({ questions: view.turns }, { one: '# question', other: '# questions' })}`,
          ...(timed ? [] : [t`Relaxed: no clock`]),
        ]}
        hasPace={timed}
        onStart={start}
      />
    );

  return (
    <Screen
      title={t(title)}
      accent="yellow"
      back={back}
      layout="game"
      actions={playing && <PauseButton onPause={store.pause} />}
      menu={{
        help: rules.map((rule) => t(rule)),
        settings: (
          <>
            <PaceSetting />
            <DeviceSupports fromPack={supports} />
          </>
        ),
        onOpen: store.pause,
      }}
      status={
        saved &&
        view && (
          <StatusBar>
            <Stat look="words" label={t`Pack`} value={name} />
            <Stat label={t`Question`} value={`${view.turn} / ${view.turns}`} testId="progress" />
          </StatusBar>
        )
      }
    >
      {!view ? (
        <Middle>
          <Panel centred heading={name}>
            <p>{t(whyNot(''))}</p>
          </Panel>
        </Middle>
      ) : playing ? (
        <Asking lessonKey={key} view={view} supports={supports} />
      ) : underWay || (saved && presence === 'elsewhere') ? (
        <PausePanel elsewhere={presence === 'elsewhere'} onResume={() => store.resume(key)}>
          {!onFinish && (
            <Button icon="retry" onClick={() => store.remove(key)}>
              {t`Retry`}
            </Button>
          )}
        </PausePanel>
      ) : (
        <TermRoom lesson={view.room} live={false} panel={panel} onMove={noMove} />
      )}
    </Screen>
  );
}
