import { useLingui } from '@lingui/react/macro';
import { useEffect, useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { MAX_PLAYER_NAME } from '@/engine/ranking';
import { CODE_LENGTH } from '@/protocol/room-messages';
import { chosenAvatar } from '@/shared/avatars/own-avatar';
import { fitsFragment } from '@/shared/boxes/box-keys';
import { Field } from '@/shared/forms/field';
import { Form } from '@/shared/forms/form';
import { useTask } from '@/shared/forms/task';
import { useHash } from '@/shared/sharing/use-fragment';
import { Button } from '@/shared/ui/button';
import { focusOnMount } from '@/shared/ui/focus';
import { Message, Panel } from '@/shared/ui/layout';
import { askAboutNames, peekAtNames, takeNewSeat, type Naming } from './connection/room-store';
import { beginJoining, endJoining, seatOfThisTab } from './connection/seats';
import { sealName } from './real-names/player-name';
import { useWhoIsPlaying } from './real-names/who-is-playing';

/** What a room said of names, or null if it could not be asked. */
interface RoomAnswer {
  code: string;
  said: Naming | null;
}

/**
 * With a `code`, as from a QR code, that is not asked for. A nickname is asked for, and sent, only
 * where the room has said that it takes typed ones. A real name goes only sealed to the host.
 */
export function JoinForm({ code }: { code?: string }): ReactElement {
  const { t, i18n } = useLingui();
  const [, navigate] = useLocation();
  const [typedCode, setCode] = useState('');
  const [nickname, setNickname] = useState('');
  const wanted = code ?? typedCode.replace(/\W/g, '').toUpperCase();
  // A tab with a seat of its own is on its way back to it, and has nothing to ask.
  const [isSeated] = useState(() => Boolean(code && seatOfThisTab(code)));
  const asksAhead = wanted.length === CODE_LENGTH && !isSeated;
  const [naming, setNaming] = useState<RoomAnswer | null>(null);
  const said = naming?.code === wanted ? naming.said : null;
  const isTyped = said && !said.madeUpNames;
  const fragment = useHash();
  const keyIn = (room: Naming | null): string | undefined =>
    room?.publicKey && fitsFragment(room.publicKey, fragment) ? room.publicKey : undefined;
  const [who, whoFields] = useWhoIsPlaying();

  useEffect(() => {
    if (!asksAhead) return;
    let isWanted = true;
    void peekAtNames(wanted).then((heard) => isWanted && setNaming({ code: wanted, said: heard }));
    return () => void (isWanted = false);
  }, [asksAhead, wanted]);

  const joining = useTask(
    async () => {
      // Asked again, as the host may since have dealt another game with other rules.
      const now = await askAboutNames(wanted);
      if (!now) return null;
      setNaming({ code: wanted, said: now });
      const [isTypedNow, key] = [!now.madeUpNames, keyIn(now)];
      // A field that was not there when she pressed must be seen first.
      if ((isTypedNow && !isTyped) || (key && (!keyIn(said) || who === null))) return null;
      const sent = isTypedNow ? nickname : '';
      const joined = await takeNewSeat('join', {
        code: wanted,
        nickname: sent,
        language: i18n.locale,
        avatar: chosenAvatar(),
        sealed: key && who ? sealName(who, key) : undefined,
        ...beginJoining(sent),
      });
      if (joined) endJoining();
      return joined;
    },
    (joined) => joined && !code && navigate(`/rooms/${joined}`),
  );

  if (code && asksAhead && !naming)
    return (
      <Panel accent="green" heading={t`Room ${code}`}>
        <p role="status">{t`Loading…`}</p>
      </Panel>
    );
  return (
    <Panel accent="green" heading={code ? t`Room ${code}` : t`Got a code?`}>
      <Form onSubmit={joining.start}>
        {!code && (
          <Field
            label={t`Room code`}
            autoCapitalize="characters"
            spellCheck={false}
            maxLength={12}
            value={typedCode}
            onChange={setCode}
          />
        )}
        {isTyped === false && <p>{t`You will be given a nickname.`}</p>}
        {isTyped && (
          <Field
            ref={code ? focusOnMount : null}
            label={t({ context: 'in a room', message: `Nickname` })}
            detail={t`Leave it empty to be given one.`}
            maxLength={MAX_PLAYER_NAME}
            value={nickname}
            onChange={setNickname}
          />
        )}
        {keyIn(said) && whoFields}
        {keyIn(said) && who === null && joining.done && (
          <Message tone="bad">{t`Choose who is playing first.`}</Message>
        )}
        {said?.publicKey && !keyIn(said) && (
          <Message tone="warning">{t`This link does not fit this room, so your name will not be sent. Scan the QR code again.`}</Message>
        )}
        <Button
          ref={code && !isTyped ? focusOnMount : null}
          type="submit"
          look="big"
          aria-disabled={joining.busy}
        >
          {t`Join`}
        </Button>
      </Form>
    </Panel>
  );
}
