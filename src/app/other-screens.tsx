import type { ReactElement } from 'react';
import { Route, Switch } from 'wouter';
import { PasscodePrompt } from '@/shared/staff/as-staff';
import { SCREENS } from './routes';

export function OtherScreens({ path }: { path: string }): ReactElement {
  return (
    <>
      <Switch location={path}>
        {Object.entries(SCREENS).map(([pattern, Screen]) => (
          <Route key={pattern} path={pattern}>
            <Screen />
          </Route>
        ))}
      </Switch>
      <PasscodePrompt />
    </>
  );
}
