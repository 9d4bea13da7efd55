import type { ComponentType } from 'react';
import { lazyScreen as screen } from './lazy-screen';

/**
 * Every screen but the two in `app.tsx`. The first match wins, and each screen's code is fetched
 * when it is first opened.
 */
// prettier-ignore
export const SCREENS: Record<string, ComponentType> = {
  '/daily': screen(() => import('@/games/words/side-games/daily-screen'), 'DailyScreen'),
  '/challenge': screen(() => import('@/games/words/side-games/challenge-screen'), 'ChallengeScreen'),
  '/teams': screen(() => import('@/games/words/side-games/teams-screen'), 'TeamsScreen'),
  '/packs': screen(() => import('@/features/packs/packs-screen'), 'PacksScreen'),
  '/packs/:id': screen(() => import('@/features/packs/editor/pack-editor'), 'PackEditorScreen'),
  '/learn/:id': screen(() => import('@/games/study/pack-page/learn-screen'), 'LearnScreen'),
  '/learn/:id/print': screen(() => import('@/games/study/print/print-screen'), 'PrintScreen'),
  '/learn/:id/:way': screen(() => import('@/games/study/play/study-screen'), 'StudyScreen'),
  '/notebook': screen(() => import('@/games/words/journal/notebook-screen'), 'NotebookScreen'),
  '/statistics': screen(() => import('@/games/words/journal/statistics-screen'), 'StatisticsScreen'),
  '/rooms/:code?': screen(() => import('@/features/rooms/rooms-screen'), 'RoomsScreen'),
  '/join': screen(() => import('./join-page'), 'JoinPage'),
  '/h/:code?': screen(() => import('@/features/homework/pupil/pupil-screen'), 'PupilScreen'),
  '/teacher': screen(() => import('./teacher-page'), 'TeacherPage'),
  '/reports/:id/:paper?': screen(() => import('@/features/teacher/room-report-screen'), 'RoomReportScreen'),
  '/results': screen(() => import('@/features/homework/link-screens'), 'ResultLinkScreen'),
  '/homework': screen(() => import('@/features/homework/link-screens'), 'PrivateLinkScreen'),
  '/homework/new': screen(() => import('@/features/homework/setting/new-homework-screen'), 'NewHomeworkScreen'),
  '/homework/:id': screen(() => import('@/features/homework/report/report-screen'), 'ReportScreen'),
  '/homework/:id/print': screen(() => import('@/features/homework/report/print-screens'), 'PrintReportScreen'),
  '/homework/:id/slips': screen(() => import('@/features/homework/report/print-screens'), 'SlipsScreen'),
  '/classmates': screen(() => import('@/games/classmates/classes-screen'), 'ClassesScreen'),
  '/classmates/new': screen(() => import('@/games/classmates/import/import-screen'), 'NewClassScreen'),
  '/classmates/today': screen(() => import('@/games/classmates/practice/practice-screen'), 'TodayScreen'),
  '/classmates/:id': screen(() => import('@/games/classmates/class-screen'), 'ClassScreen'),
  '/classmates/:id/add': screen(() => import('@/games/classmates/import/import-screen'), 'AddToClassScreen'),
  '/classmates/:id/profile': screen(() => import('@/games/classmates/profiles/handover-screen'), 'HandoverScreen'),
  '/classmates/:id/practice': screen(() => import('@/games/classmates/practice/practice-screen'), 'PracticeScreen'),
  '/classmates/:id/collect': screen(() => import('@/games/classmates/profiles/collect-screen'), 'CollectScreen'),
  '/p/:code': screen(() => import('@/games/classmates/profiles/send-profile-screen'), 'SendProfileScreen'),
  '/classmates/:id/ask': screen(() => import('@/games/classmates/ask/ask-screen'), 'AskScreen'),
  '/classmates/:id/marks': screen(() => import('./mark-book-page'), 'MarkBookPage'),
  '/classmates/:id/marks/:personId': screen(() => import('@/features/mark-book/pupil/pupil-marks-screen'), 'PupilMarksScreen'),
  '/classmates/:id/:mode': screen(() => import('@/games/classmates/play/game-screen'), 'GameScreen'),
  '/wake-up': screen(() => import('@/games/wake-up/levels/wake-up-screen'), 'WakeUpScreen'),
  '/wake-up/you': screen(() => import('@/games/wake-up/own-student/student-screen'), 'StudentScreen'),
  '/wake-up/summer': screen(() => import('@/games/wake-up/second-term/summer-screen'), 'SummerScreen'),
  '/wake-up/:level': screen(() => import('@/games/wake-up/lesson/level-screen'), 'LevelScreen'),
  '/leaderboard': screen(() => import('@/features/leaderboard/leaderboard-screen'), 'LeaderboardScreen'),
  '/data': screen(() => import('@/features/data/data-screen'), 'DataScreen'),
  '/credits': screen(() => import('@/features/about/credits-screen'), 'CreditsScreen'),
  '/privacy': screen(() => import('@/features/about/privacy-screen'), 'PrivacyScreen'),
  '*': screen(() => import('@/shared/screen/not-found'), 'NotFound'),
};
