import type { ReactElement } from 'react';
import { HomeworkList } from '@/features/homework/homework-list';
import { OpenRooms } from '@/features/rooms/open-rooms';
import { TeacherScreen } from '@/features/teacher/teacher-screen';
import { CollectAllProfiles } from '@/games/classmates/profiles/waiting-profiles';
import { hasServer } from '@/shared/browser/server';
import { StaffStatus } from '@/shared/staff/staff-status';

/** Joined here, as one feature may not import another. */
export function TeacherPage(): ReactElement {
  return (
    <>
      <TeacherScreen
        staff={hasServer && <StaffStatus />}
        homework={<HomeworkList />}
        openRooms={hasServer && <OpenRooms />}
      />
      <CollectAllProfiles />
    </>
  );
}
