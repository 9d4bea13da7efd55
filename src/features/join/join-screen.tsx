import { useState, type ReactElement, type ReactNode } from 'react';
import * as v from 'valibot';
import { useLocation } from 'wouter';
import { boxCodeSchema, type BoxKind } from '../../protocol/boxes';
import { CODE_LENGTH } from '../../protocol/room-messages';
import { hasServer } from '../../shared/browser/server';
import { Failure } from '../../shared/forms/failure';
import { Field } from '../../shared/forms/field';
import { Form } from '../../shared/forms/form';
import { useTask } from '../../shared/forms/task';
import { Screen } from '../../shared/screen/screen';
import { getBox } from '../../shared/sealed/box-client';
import { Button } from '../../shared/ui/button';
import { focusOnMount } from '../../shared/ui/focus';
import { Middle, Panel } from '../../shared/ui/layout';
import { useMessages } from './messages';

const BOX_ROUTES: Record<BoxKind, string> = { homework: '/h', profiles: '/p' };

/** Where a code leads, which its length tells. Null if it is no code at all. */
async function routeFor(typed: string): Promise<string | null> {
  const letters = typed.replace(/[\s-]/g, '').toUpperCase();
  if (letters.length === CODE_LENGTH && /^[A-Z]+$/.test(letters)) return `/rooms/${letters}`;
  if (!v.is(boxCodeSchema, letters)) return null;
  return `${BOX_ROUTES[(await getBox(letters)).kind]}/${letters}`;
}

export function JoinScreen({ openRooms }: { openRooms: ReactNode }): ReactElement {
  const { join: t, site } = useMessages();
  const [, navigate] = useLocation();
  const [typed, setTyped] = useState('');
  const [isNoCode, setNoCode] = useState(false);
  const joining = useTask(
    () => routeFor(typed),
    (route) => (route ? navigate(route) : setNoCode(true)),
  );
  return (
    <Screen title={site.links.join} accent="green">
      <Middle>
        {openRooms}
        <Panel accent="green">
          {hasServer ? (
            <Form onSubmit={joining.start}>
              <Field
                ref={focusOnMount}
                label={t.code}
                detail={t.codeDetail}
                error={isNoCode ? t.noCode : null}
                autoCapitalize="characters"
                autoCorrect="off"
                spellCheck={false}
                maxLength={20}
                value={typed}
                onChange={(text) => {
                  setTyped(text);
                  setNoCode(false);
                }}
              />
              <Failure error={joining.error} />
              <Button type="submit" look="big" aria-disabled={joining.busy}>
                {site.links.join}
              </Button>
            </Form>
          ) : (
            <p>{t.noServer}</p>
          )}
        </Panel>
      </Middle>
    </Screen>
  );
}
