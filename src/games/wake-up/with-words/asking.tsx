import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useCallback, type ReactElement } from 'react';
import type { Card } from '@/engine/study/cards';
import type { Supports } from '@/engine/supports';
import type { WordLessonView } from '@/engine/wake-up/with-words/word-lesson-view';
import { Meaning } from '@/shared/hangman/meaning';
import { boardOf } from '@/shared/questions/boards';
import { WordResult } from '@/shared/questions/word-result';
import { useSupport } from '@/shared/settings/settings';
import { useMusic } from '@/shared/sound/sound';
import { Announcer } from '@/shared/ui/layout';
import { useClassReport } from '../second-term/class-report';
import { TermRoom } from '../second-term/room';
import type { MakeMove } from '../second-term/use-moves';
import styles from './asking.module.css';
import { giveAnswer, goOn, makeMove } from './word-lesson-store';

interface AskingProps {
  lessonKey: string;
  view: WordLessonView;
  supports: Supports;
}

/** The classroom and the question. The number keys answer it, and then aim at the desks until Next. */
export function Asking({ lessonKey, view, supports }: AskingProps): ReactElement {
  const { room, question, turn, streak } = view;
  const { Board } = boardOf(question.prompt.kind);
  const onMove = useCallback<MakeMove>((move) => makeMove(lessonKey, move), [lessonKey]);
  const describe = useClassReport(room);
  useMusic(useSupport('clueAloud', supports) ? null : 'classroom');
  return (
    <div className={styles.asking}>
      <TermRoom lesson={room} live panel={null} onMove={onMove} hasSeatKeys={question.over} />
      <div className={styles.question}>
        <Board
          key={turn}
          isCompact
          {...{ question, supports, streak }}
          onAnswer={(move) => move.type === 'answer' && giveAnswer(lessonKey, move.given)}
          result={
            question.card && (
              <Answered view={view} card={question.card} onNext={() => goOn(lessonKey)} />
            )
          }
        />
      </div>
      {/* Never while a question is being read. */}
      <Announcer>{question.over ? describe() : ''}</Announcer>
    </div>
  );
}

function Answered(props: { view: WordLessonView; card: Card; onNext: () => void }): ReactElement {
  const { t } = useLingui();
  const { view, card, onNext } = props;
  const { question, earned, room, turn, turns } = view;
  const isRight = earned > 0;
  const title = t`${plural(earned, { one: 'Right! +# bolt', other: 'Right! +# bolts' })}`;
  const advice =
    turn === turns
      ? t`Spend your last bolts: at Next, she turns round.`
      : t`Tap a sleepy student, or save up for a tool.`;
  return (
    <WordResult {...{ question, card, onNext }} score={null} title={isRight ? title : undefined}>
      {!isRight && <Meaning {...card} />}
      {room.bolts > 0 && (isRight || turn === turns) ? (
        <p>{advice}</p>
      ) : (
        !isRight && <p>{t`You chose “${{ word: question.given }}”.`}</p>
      )}
    </WordResult>
  );
}
