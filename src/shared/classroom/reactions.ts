import type { TeacherPose } from './teacher-art';

export type Pose = 'sitting' | 'hand-up' | 'cheering';

interface Reaction {
  teacher: TeacherPose;
  own: Pose;
  classmates: Pose;
}

/** What everyone does at each moment of learning. Nobody frowns at a miss, or offers to do better. */
export const REACTIONS = {
  showing: { teacher: 'greeting', own: 'sitting', classmates: 'sitting' },
  asking: { teacher: 'writing', own: 'hand-up', classmates: 'sitting' },
  right: { teacher: 'pleased', own: 'cheering', classmates: 'cheering' },
  wrong: { teacher: 'greeting', own: 'sitting', classmates: 'sitting' },
  finished: { teacher: 'pleased', own: 'cheering', classmates: 'cheering' },
} satisfies Record<string, Reaction>;

export type SceneMoment = keyof typeof REACTIONS;
