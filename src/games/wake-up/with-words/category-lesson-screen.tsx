import type { ReactElement } from 'react';
import { useParams } from 'wouter';
import { useCategoryPacks } from '@/records/packs/category-packs';
import { NotFound } from '@/shared/screen/not-found';
import { PackLesson } from './pack-lesson';

export function CategoryLessonScreen(): ReactElement {
  const { id = '' } = useParams();
  const [pack] = useCategoryPacks([id]);
  return pack ? (
    <PackLesson pack={pack} back="/wake-up/words" />
  ) : (
    <NotFound back="/wake-up/words" />
  );
}
