import { lazy, type ComponentType, type ReactElement } from 'react';
import { Route, Switch } from 'wouter';

function screen<Name extends string>(
  load: () => Promise<Record<Name, ComponentType>>,
  name: Name,
): ComponentType {
  return lazy<ComponentType>(async () => ({ default: (await load())[name] }));
}

/** The first match wins. Each screen's code is fetched when it is first opened. */
// prettier-ignore
const SCREENS = {
  '/': screen(() => import('../features/home/home-screen'), 'HomeScreen'),
  '/words': screen(() => import('../features/words/words-screen'), 'WordsScreen'),
  '/daily': screen(() => import('../features/words/daily-screen'), 'DailyScreen'),
  '/challenge': screen(() => import('../features/words/challenge-screen'), 'ChallengeScreen'),
  '/teams': screen(() => import('../features/words/teams/teams-screen'), 'TeamsScreen'),
  '/packs': screen(() => import('../features/words/packs/packs-screen'), 'PacksScreen'),
  '/packs/:id': screen(() => import('../features/words/packs/pack-editor'), 'PackEditorScreen'),
  '/notebook': screen(() => import('../features/words/notebook-screen'), 'NotebookScreen'),
  '/statistics': screen(() => import('../features/words/statistics-screen'), 'StatisticsScreen'),
  '/rooms/:code?': screen(() => import('../features/rooms/rooms-screen'), 'RoomsScreen'),
  '/classmates': screen(() => import('../features/classmates/classes-screen'), 'ClassesScreen'),
  '/classmates/new': screen(() => import('../features/classmates/import/import-screen'), 'NewClassScreen'),
  '/classmates/:id': screen(() => import('../features/classmates/class-screen'), 'ClassScreen'),
  '/classmates/:id/add': screen(() => import('../features/classmates/import/import-screen'), 'AddToClassScreen'),
  '/classmates/:id/profile': screen(() => import('../features/classmates/keeping/profile-screen'), 'ProfileScreen'),
  '/classmates/:id/:mode': screen(() => import('../features/classmates/games/game-screen'), 'GameScreen'),
  '/wake-up': screen(() => import('../features/wake-up/wake-up-screen'), 'WakeUpScreen'),
  '/wake-up/:level': screen(() => import('../features/wake-up/level-screen'), 'LevelScreen'),
  '/leaderboard': screen(() => import('../features/leaderboard/leaderboard-screen'), 'LeaderboardScreen'),
  '/credits': screen(() => import('../features/about/credits-screen'), 'CreditsScreen'),
  '/privacy': screen(() => import('../features/about/privacy-screen'), 'PrivacyScreen'),
  '*': screen(() => import('../widgets/not-found'), 'NotFound'),
};

export function Routes({ path }: { path: string }): ReactElement {
  return (
    <Switch location={path}>
      {Object.entries(SCREENS).map(([pattern, Screen]) => (
        <Route key={pattern} path={pattern}>
          <Screen />
        </Route>
      ))}
    </Switch>
  );
}
