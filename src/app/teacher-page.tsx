import type { ReactElement } from 'react';
import { HomeworkList } from '../features/homework/homework-list';
import { TeacherScreen } from '../features/teacher/teacher-screen';

/** Joined here, as one feature may not import another. */
export function TeacherPage(): ReactElement {
  return <TeacherScreen homework={<HomeworkList />} />;
}
