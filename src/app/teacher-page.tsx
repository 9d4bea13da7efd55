import type { ReactElement } from 'react';
import { HomeworkList } from '../features/homework/homework-list';
import { WaysBack } from '../features/rooms/ways-back';
import { TeacherScreen } from '../features/teacher/teacher-screen';
import { CollectAllProfiles } from '../games/classmates/collect/waiting-profiles';
import { hasServer } from '../shared/browser/server';
import { StaffStatus } from '../shared/staff/staff-status';

/** Joined here, as one feature may not import another. */
export function TeacherPage(): ReactElement {
  return (
    <>
      <TeacherScreen
        staff={hasServer && <StaffStatus />}
        homework={<HomeworkList />}
        openRooms={hasServer && <WaysBack />}
      />
      <CollectAllProfiles />
    </>
  );
}
