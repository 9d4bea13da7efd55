import { useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { MAX_PLAYER_NAME } from '../../engine/ranking';
import type { KeptSeat } from '../../formats/seats-save';
import { useMessages } from '../../i18n/messages';
import { comeBack, sit } from '../../state/room';
import { keepSeat, useKeptSeats } from '../../state/seats';
import { useTask } from '../../state/task';
import { Button } from '../../ui/button';
import { Field } from '../../ui/field';
import { Form } from '../../ui/form';
import { Panel } from '../../ui/layout';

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
    () => sit('join', { code: code ?? typedCode.replace(/\W/g, ''), nickname, language }),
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
