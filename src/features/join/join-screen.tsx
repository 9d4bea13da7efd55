import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement, type ReactNode } from 'react';
import * as v from 'valibot';
import { useLocation } from 'wouter';
import { readSlipCode } from '@/engine/people/slip-code';
import { boxCodeSchema, type BoxKind } from '@/protocol/boxes';
import { CODE_LENGTH } from '@/protocol/room-messages';
import { slipLinkFormat } from '@/records/pupils/pupils-save';
import { getBox } from '@/shared/boxes/box-client';
import { hasServer } from '@/shared/browser/server';
import { Refusal } from '@/shared/files/refusal';
import { Failure } from '@/shared/forms/failure';
import { Field } from '@/shared/forms/field';
import { Form } from '@/shared/forms/form';
import { useTask } from '@/shared/forms/task';
import { Screen } from '@/shared/screen/screen';
import { makeFragment } from '@/shared/sharing/link';
import { Button } from '@/shared/ui/button';
import { focusOnMount } from '@/shared/ui/focus';
import { Middle, Panel } from '@/shared/ui/layout';

const BOX_ROUTES: Partial<Record<BoxKind, string>> = {
  homework: '/h/',
  profiles: '/p/',
  pack: '/packs?code=',
};

/** Where a code leads, which its length tells. Null if it is no code at all. */
async function routeFor(typed: string): Promise<string | null> {
  const letters = typed.replace(/[\s-]/g, '').toUpperCase();
  const code = readSlipCode(letters);
  if (code) return `/slip#${makeFragment(slipLinkFormat, { code, name: '' })}`;
  if (!hasServer) return null;
  if (letters.length === CODE_LENGTH && /^[A-Z]+$/.test(letters)) return `/rooms/${letters}`;
  if (!v.is(boxCodeSchema, letters)) return null;
  const route = BOX_ROUTES[(await getBox(letters)).kind];
  if (!route) throw new Refusal('no-such-box');
  return route + letters;
}

export function JoinScreen({ openRooms }: { openRooms: ReactNode }): ReactElement {
  const { t } = useLingui();
  const [, navigate] = useLocation();
  const [typed, setTyped] = useState('');
  const joining = useTask(
    () => routeFor(typed),
    (route) => route && navigate(route),
  );
  const isNoCode = joining.result === null;
  return (
    <Screen title={t`Join`} accent="green">
      <Middle>
        {openRooms}
        <Panel accent="green">
          <Form onSubmit={joining.start}>
            <Field
              ref={focusOnMount}
              label={t`Code`}
              detail={
                hasServer
                  ? t`From your slip, or from your teacher for a room, homework or your profile.`
                  : t`The one on your slip. For homework, open the link from your teacher.`
              }
              error={isNoCode ? t`That is not a code. Check each letter, and try again.` : null}
              autoCapitalize="characters"
              autoCorrect="off"
              spellCheck={false}
              maxLength={24}
              value={typed}
              onChange={(text) => {
                setTyped(text);
                if (isNoCode) joining.reset();
              }}
            />
            <Failure error={joining.error} />
            <Button type="submit" look="big" aria-disabled={joining.busy}>
              {t`Join`}
            </Button>
          </Form>
        </Panel>
      </Middle>
    </Screen>
  );
}
