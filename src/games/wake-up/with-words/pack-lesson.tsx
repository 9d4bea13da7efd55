import { useEffect, type ReactElement } from 'react';
import type { WordList } from '@/engine/study/cards';
import { WORDS_AT_ONCE, wordsToPractise } from '@/engine/study/pack-study';
import type { Pack } from '@/records/packs/pack-record';
import { useReviews } from '@/records/packs/progress';
import { endOfToday } from '@/shared/browser/clock';
import { WordLessonScreen } from './word-lesson-screen';
import { wordLessonStore } from './word-lesson-store';

/** Wake Up with words, played alone. Of a long list, it takes first what Practice would. */
export function PackLesson({ pack, back }: { pack: Pack & WordList; back: string }): ReactElement {
  const { id, name, supports } = pack;
  const reviews = useReviews(id);
  const first = (): string[] => wordsToPractise(pack, reviews, endOfToday());
  // A reload shows the result again, and a new visit does not.
  useEffect(
    () => () => {
      if (wordLessonStore.gameIn(wordLessonStore.latest(), id)?.room.outcome)
        wordLessonStore.remove(id);
    },
    [id],
  );
  return (
    <WordLessonScreen
      {...{ name, supports, back }}
      lessonKey={id}
      packId={id}
      list={pack}
      deal={{ most: WORDS_AT_ONCE, first }}
    />
  );
}
