import { useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { MAX_PLAYER_NAME } from '../../engine/ranking';
import { Field } from '../../shared/forms/field';
import { Form } from '../../shared/forms/form';
import { useTask } from '../../shared/forms/task';
import { Button } from '../../shared/ui/button';
import { Panel } from '../../shared/ui/layout';
import { useMessages } from './messages';
import { comeBack, sit } from './room-store';
import { beginJoining, endJoining, keepSeat, useKeptSeats } from './seats';
import type { KeptSeat } from './seats-save';

/** With a `code`, as from a QR code, only the nickname is asked for. */
export function JoinForm({ code }: { code?: string }): ReactElement {
  const { rooms: t, language } = useMessages();
  const [, navigate] = useLocation();
  const [typedCode, setCode] = useState('');
  const [nickname, setNickname] = useState('');
  const kept = useKeptSeats()
    .filter((seat) => !code || seat.code === code)
    .slice(code ? 0 : -1);

  const joining = useTask(
    async () => {
      const wanted = { code: code ?? typedCode.replace(/\W/g, ''), nickname, language };
      const joined = await sit('join', { ...wanted, ...beginJoining(nickname) });
      if (joined) endJoining();
      return joined;
    },
    (joined) => joined && !code && navigate(`/rooms/${joined}`),
  );

  function resume(seat: KeptSeat): void {
    keepSeat(seat);
    if (code) comeBack(seat);
    else navigate(`/rooms/${seat.code}`);
  }

  return (
    <Panel accent="green" heading={code ? t.room(code) : t.joinHeading}>
      {kept.map((seat) => (
        <Button key={seat.token} look="primary" accent="yellow" onClick={() => resume(seat)}>
          {t.backTo(seat.code, seat.name ?? t.host)}
        </Button>
      ))}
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
