import { useLingui } from '@lingui/react/macro';
import { useEffect, useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { MAX_PLAYER_NAME } from '@/engine/ranking';
import { CODE_LENGTH } from '@/protocol/room-messages';
import { chosenAvatar } from '@/shared/avatars/own-avatar';
import { Field } from '@/shared/forms/field';
import { Form } from '@/shared/forms/form';
import { useTask } from '@/shared/forms/task';
import { Button } from '@/shared/ui/button';
import { focusOnMount } from '@/shared/ui/focus';
import { Panel } from '@/shared/ui/layout';
import { askIfNamesAreTyped, peekIfNamesAreTyped, takeNewSeat } from './connection/room-store';
import { beginJoining, endJoining, seatOfThisTab } from './connection/seats';

/** What a room said of its nicknames. `isTyped` is null if it could not be asked. */
interface NicknameRule {
  code: string;
  isTyped: boolean | null;
}

/**
 * With a `code`, as from a QR code, that is not asked for. A nickname is asked for, and sent, only
 * where the room has said that it takes typed ones.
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
  const [naming, setNaming] = useState<NicknameRule | null>(null);
  const isTyped = naming?.code === wanted ? naming.isTyped : null;

  useEffect(() => {
    if (!asksAhead) return;
    let isWanted = true;
    void peekIfNamesAreTyped(wanted).then(
      (said) => isWanted && setNaming({ code: wanted, isTyped: said }),
    );
    return () => void (isWanted = false);
  }, [asksAhead, wanted]);

  const joining = useTask(
    async () => {
      // Asked again, as the host may since have dealt another game with other rules.
      const isTypedNow = await askIfNamesAreTyped(wanted);
      if (isTypedNow === null) return null;
      setNaming({ code: wanted, isTyped: isTypedNow });
      if (isTypedNow && !isTyped) return null;
      const sent = isTypedNow ? nickname : '';
      const joined = await takeNewSeat('join', {
        code: wanted,
        nickname: sent,
        language: i18n.locale,
        avatar: chosenAvatar(),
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
            label={t`Nickname`}
            detail={t`Leave it empty to be given one.`}
            maxLength={MAX_PLAYER_NAME}
            value={nickname}
            onChange={setNickname}
          />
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
