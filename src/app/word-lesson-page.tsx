import type { ReactElement } from 'react';
import { WithPack } from '@/games/study/with-pack';
import { PackLesson } from '@/games/wake-up/with-words/pack-lesson';

/** Joined here, as one game may not import another. */
export function WordLessonPage(): ReactElement {
  return <WithPack>{(pack) => <PackLesson pack={pack} back={`/learn/${pack.id}`} />}</WithPack>;
}
