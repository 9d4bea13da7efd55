import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { isCategory } from '@/records/packs/pack-ids';
import { wordLessonsFormat } from '@/records/wake-up/word-lessons-save';
import { savedStore } from '@/shared/storage/saved-store';
import { BadgeLink } from '@/shared/ui/badge-link';

/** A lesson with words that she began by herself. One for homework is kept under its attempt. */
export function PausedLesson(): ReactElement | null {
  const { t } = useLingui();
  const { lessons } = savedStore(wordLessonsFormat).use();
  const id = lessons.filter(({ key, packId, room }) => key === packId && !room.outcome).at(-1)?.key;
  if (!id) return null;
  return (
    <BadgeLink
      to={isCategory(id) ? `/wake-up/words/${id}` : `/learn/${id}/wake-up`}
    >{t`Continue`}</BadgeLink>
  );
}
