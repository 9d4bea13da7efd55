import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { chooseHint } from '@/engine/rounds/hints';
import { dealtAs, wordTurn, type HintedWord } from '@/engine/rounds/turn';
import { newSeed } from '@/shared/browser/chance';
import { Refusal } from '@/shared/files/refusal';
import { Failure } from '@/shared/forms/failure';
import { LeadButton } from '@/shared/play/result-panel';
import { Stat } from '@/shared/play/status-bar';
import { Screen } from '@/shared/screen/screen';
import { CopyButton } from '@/shared/sharing/copy-button';
import { makeFragment } from '@/shared/sharing/link';
import { useSiteAddress } from '@/shared/sharing/server-info';
import { ShareButton, ShareLink } from '@/shared/sharing/share';
import { useFragment } from '@/shared/sharing/use-fragment';
import { Dialog } from '@/shared/ui/dialog';
import { Message, Panel } from '@/shared/ui/layout';
import { challengeLinkFormat, type Challenge } from './challenge-link';
import { SecretForm } from './secret-form';
import { SideScreen, SideTurn, squaresOf } from './side-game';
import { challengeStore } from './single-word-stores';

export function ChallengeScreen(): ReactElement {
  const { t } = useLingui();
  const challenge = useFragment(challengeLinkFormat);
  if (challenge && !(challenge instanceof Refusal)) {
    return <ChallengeRound key={challenge.id + challenge.word} challenge={challenge} />;
  }
  return (
    <Screen title={t`Challenge a friend`} accent="cyan" back="/words" layout="narrow">
      <Failure error={challenge} />
      <Panel accent="cyan">
        <p>{t`Think of a word or a phrase. It is hidden inside a link, and your friend guesses it on their own device.`}</p>
        <ChallengeMaker />
      </Panel>
    </Screen>
  );
}

interface ChallengeMakerProps extends Pick<Challenge, 'reply'> {
  /** Told whether the form holds a word that has no link yet. */
  onUnsaved?: (unsaved: boolean) => void;
}

function ChallengeMaker({ reply, onUnsaved }: ChallengeMakerProps): ReactElement {
  const { t } = useLingui();
  const site = useSiteAddress();
  const [fragment, setFragment] = useState<string | null>(null);

  function create({ word, hint, language }: HintedWord): void {
    const id = newSeed().toString(36);
    setFragment(makeFragment(challengeLinkFormat, { id, word, hint: hint ?? '', language, reply }));
    onUnsaved?.(false);
  }

  function edit(): void {
    setFragment(null);
    onUnsaved?.(true);
  }

  return (
    <>
      <SecretForm submitLabel={t`Create link`} onSecret={create} onEdit={edit} />
      {fragment && (
        <>
          <Message tone="good">{t`Your link is ready.`}</Message>
          <ShareLink
            label={t`Challenge link`}
            link={`${site}challenge#${fragment}`}
            message={t`Can you guess my word?`}
          />
        </>
      )}
    </>
  );
}

function ReplyDialog({
  reply,
  onClose,
}: Pick<Challenge, 'reply'> & { onClose: () => void }): ReactElement {
  const { t } = useLingui();
  const [unsaved, setUnsaved] = useState(false);
  return (
    <Dialog title={t`Challenge back`} unsaved={unsaved} onClose={onClose}>
      <p>{t`Your link also tells your friend how you did.`}</p>
      <ChallengeMaker reply={reply} onUnsaved={setUnsaved} />
    </Dialog>
  );
}

function ChallengeRound({
  challenge: { id, word, hint, language, reply },
}: {
  challenge: Challenge;
}): ReactElement {
  const { t } = useLingui();
  const [replying, setReplying] = useState(false);
  const secret = { word, hint: chooseHint({ word, hints: [hint] }, 0), language };
  const [turn, guess] = challengeStore.useTurn({ id, dealt: dealtAs('challenge', secret) });
  const { outcome, points, missesAllowed, missesLeft } = wordTurn.view(turn);
  const result = { won: outcome === 'won', misses: missesAllowed - missesLeft };
  const text = `${result.won ? t`I got your word with ${plural({ misses: result.misses }, { one: '# miss', other: '# misses' })}!` : t`Your word beat me!`}\n${squaresOf(turn)}`;

  return (
    <SideScreen
      title={t`Challenge`}
      rules={[t`A friend chose this word. You have 10 misses and no clock.`]}
      stats={
        <>
          {reply && (
            <Stat
              look="words"
              label={t`Your word was`}
              value={
                reply.won
                  ? t`solved, ${plural({ misses: reply.misses }, { one: '# miss', other: '# misses' })}`
                  : t`not solved`
              }
            />
          )}
          <Stat look="lively" label={t`Score`} value={points} testId="score" />
        </>
      }
    >
      <SideTurn turn={turn} onGuess={guess}>
        <LeadButton aria-haspopup="dialog" onClick={() => setReplying(true)}>
          {t`Challenge back`}
        </LeadButton>
        <ShareButton text={text} />
        <CopyButton label={t`Copy result`} text={text} />
      </SideTurn>
      {replying && <ReplyDialog reply={result} onClose={() => setReplying(false)} />}
    </SideScreen>
  );
}
