import type { ReactElement } from 'react';
import { parse } from 'regexparam';
import { Route, Switch } from 'wouter';
import { lazyComponent, type Lazy } from '@/shared/screen/lazy';
import { lazyScreen as screen, reloadIfOutdated, type Screens } from './lazy-screen';

/** The way to the first word, which does not wait for the table of the other routes. */
// prettier-ignore
const FIRST_SCREENS: Screens = {
  '/': screen(() => import('@/features/home/home-screen'), 'HomeScreen'),
  '/words': screen(() => import('@/games/words/run/words-screen'), 'WordsScreen'),
};

const loadRoutes = async (): Promise<Screens> => (await import('./routes')).SCREENS;

const OtherRoutes = lazyComponent<{ path: string }>(async () => {
  const screens = await loadRoutes().catch(reloadIfOutdated);
  return ({ path }) => <Matching path={path} screens={screens} />;
});

const screenAt = (path: string, screens: Screens): Lazy<object> | undefined =>
  Object.entries(screens).find(([pattern]) => parse(pattern).pattern.test(path))?.[1];

/** Fetches the code of the screen at a path. If that fails, the screen says so when it is shown. */
export async function loadScreen(path: string): Promise<void> {
  const first = screenAt(path, FIRST_SCREENS);
  if (!first) await OtherRoutes.load();
  await (first ?? screenAt(path, await loadRoutes()))?.load();
}

export function Routes({ path }: { path: string }): ReactElement {
  return screenAt(path, FIRST_SCREENS) ? (
    <Matching path={path} screens={FIRST_SCREENS} />
  ) : (
    <OtherRoutes path={path} />
  );
}

function Matching({ path, screens }: { path: string; screens: Screens }): ReactElement {
  return (
    <Switch location={path}>
      {Object.entries(screens).map(([pattern, Screen]) => (
        <Route key={pattern} path={pattern}>
          <Screen />
        </Route>
      ))}
    </Switch>
  );
}
