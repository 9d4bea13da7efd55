import { useLingui } from '@lingui/react/macro';
import { useEffect, useState, type ReactElement } from 'react';
import { MAX_PLAYER_NAME } from '@/engine/ranking';
import { CODE_LENGTH } from '@/protocol/room-messages';
import { allPupils } from '@/records/pupils/pupils';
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
import { setGuest } from './real-names/guest';
import { sealName } from './real-names/player-name';
import { useWhoIsPlaying } from './real-names/who-is-playing';

/**
 * A nickname is asked for, and sent, only where the room has said that it takes typed ones. A real
 * name goes only sealed to the host.
 */
export function JoinForm({ code }: { code: string }): ReactElement {
  const { t, i18n } = useLingui();
  const [nickname, setNickname] = useState('');
  // A tab with a seat of its own is on its way back to it, and has nothing to ask.
  const [isAsking, setAsking] = useState(() => code.length === CODE_LENGTH && !seatOfThisTab(code));
  const [said, setSaid] = useState<Naming | null>(null);
  const isTyped = said && !said.madeUpNames;
  const fragment = useHash();
  const keyIn = (room: Naming | null): string | undefined =>
    room?.publicKey && fitsFragment(room.publicKey, fragment) ? room.publicKey : undefined;
  const [who, whoFields] = useWhoIsPlaying();

  useEffect(() => {
    if (!isAsking) return;
    let isWanted = true;
    void peekAtNames(code).then((heard) => {
      if (!isWanted) return;
      setSaid(heard);
      setAsking(false);
    });
    return () => void (isWanted = false);
  }, [isAsking, code]);

  const joining = useTask(async () => {
    // Asked again, as the host may since have dealt another game with other rules.
    const now = await askAboutNames(code);
    if (!now) return;
    setSaid(now);
    const [isTypedNow, key] = [!now.madeUpNames, keyIn(now)];
    // A field that was not there when she pressed must be seen first.
    if ((isTypedNow && !isTyped) || (key && (!keyIn(said) || who === null))) return;
    const sent = isTypedNow ? nickname : '';
    const isGuest = typeof who === 'string' && allPupils().length > 0;
    setGuest(isGuest);
    const joined = await takeNewSeat('join', {
      code,
      nickname: sent,
      language: i18n.locale,
      avatar: isGuest ? undefined : chosenAvatar(),
      sealed: key && who ? sealName(who, key) : undefined,
      ...beginJoining(sent),
    });
    if (joined) endJoining();
  });

  if (isAsking)
    return (
      <Panel accent="green" heading={t`Room ${code}`}>
        <p role="status">{t`Loading…`}</p>
      </Panel>
    );
  return (
    <Panel accent="green" heading={t`Room ${code}`}>
      <Form onSubmit={joining.start}>
        {isTyped === false && <p>{t`You will be given a nickname.`}</p>}
        {isTyped && (
          <Field
            ref={focusOnMount}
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
          ref={isTyped ? null : focusOnMount}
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
