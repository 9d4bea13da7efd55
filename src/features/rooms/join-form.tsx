import { useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { MAX_PLAYER_NAME } from '../../engine/ranking';
import { chosenAvatar } from '../../shared/avatars/own-avatar';
import { Field } from '../../shared/forms/field';
import { Form } from '../../shared/forms/form';
import { useTask } from '../../shared/forms/task';
import { Button } from '../../shared/ui/button';
import { focusOnMount } from '../../shared/ui/focus';
import { Panel } from '../../shared/ui/layout';
import { useMessages } from './messages';
import { sit } from './room-store';
import { beginJoining, endJoining } from './seats';

/** With a `code`, as from a QR code, only the nickname is asked for. */
export function JoinForm({ code }: { code?: string }): ReactElement {
  const { rooms: t, language } = useMessages();
  const [, navigate] = useLocation();
  const [typedCode, setCode] = useState('');
  const [nickname, setNickname] = useState('');

  const joining = useTask(
    async () => {
      const wanted = { code: code ?? typedCode.replace(/\W/g, ''), nickname, language };
      const joined = await sit('join', {
        ...wanted,
        avatar: chosenAvatar(),
        ...beginJoining(nickname),
      });
      if (joined) endJoining();
      return joined;
    },
    (joined) => joined && !code && navigate(`/rooms/${joined}`),
  );

  return (
    <Panel accent="green" heading={code ? t.room(code) : t.joinHeading}>
      <Form onSubmit={joining.start}>
        {!code && (
          <Field
            label={t.code}
            autoCapitalize="characters"
            spellCheck={false}
            maxLength={12}
            value={typedCode}
            onChange={setCode}
          />
        )}
        <Field
          ref={code ? focusOnMount : null}
          label={t.nickname}
          detail={t.nicknameDetail}
          maxLength={MAX_PLAYER_NAME}
          value={nickname}
          onChange={setNickname}
        />
        <Button type="submit" look="big" aria-disabled={joining.busy}>
          {t.join}
        </Button>
      </Form>
    </Panel>
  );
}
