import { useState, type ReactElement } from 'react';
import { chooseHint } from '../../../engine/rounds/hints';
import { dealtAs, wordTurn, type Secret } from '../../../engine/rounds/turn';
import { newSeed } from '../../../shared/browser/chance';
import { Refusal } from '../../../shared/files/refusal';
import { Failure } from '../../../shared/forms/failure';
import { Stat } from '../../../shared/play/status-bar';
import { Screen } from '../../../shared/screen/screen';
import { CopyButton } from '../../../shared/sharing/copy-button';
import { makeFragment } from '../../../shared/sharing/link';
import { useSiteAddress } from '../../../shared/sharing/server-info';
import { ShareButton, ShareLink } from '../../../shared/sharing/share';
import { useFragment } from '../../../shared/sharing/use-fragment';
import { Button } from '../../../shared/ui/button';
import { Dialog } from '../../../shared/ui/dialog';
import { Message, Panel } from '../../../shared/ui/layout';
import { challengeLinkFormat, type Challenge } from '../link-formats';
import { useMessages } from './messages';
import { SecretForm } from './secret-form';
import { SideScreen, SideTurn, squaresOf } from './side-game';
import { challengeStore } from './single-word-stores';

export function ChallengeScreen(): ReactElement {
  const t = useMessages().challenge;
  const challenge = useFragment(challengeLinkFormat);
  if (challenge && !(challenge instanceof Refusal)) {
    return <ChallengeRound key={challenge.id + challenge.word} challenge={challenge} />;
  }
  return (
    <Screen title={t.title} accent="cyan" back="/words" layout="narrow">
      <Failure error={challenge} />
      <Panel accent="cyan">
        <p>{t.explanation}</p>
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
  const t = useMessages().challenge;
  const site = useSiteAddress();
  const [fragment, setFragment] = useState<string | null>(null);

  function create({ word, hint, language }: Secret): void {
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
      <SecretForm submitLabel={t.create} onSecret={create} onEdit={edit} />
      {fragment && (
        <>
          <Message tone="good">{t.ready}</Message>
          <ShareLink label={t.link} link={`${site}challenge#${fragment}`} message={t.invitation} />
        </>
      )}
    </>
  );
}

function ReplyDialog({
  reply,
  onClose,
}: Pick<Challenge, 'reply'> & { onClose: () => void }): ReactElement {
  const t = useMessages().challenge;
  const [unsaved, setUnsaved] = useState(false);
  return (
    <Dialog title={t.back} unsaved={unsaved} onClose={onClose}>
      <p>{t.backDetail}</p>
      <ChallengeMaker reply={reply} onUnsaved={setUnsaved} />
    </Dialog>
  );
}

function ChallengeRound({
  challenge: { id, word, hint, language, reply },
}: {
  challenge: Challenge;
}): ReactElement {
  const t = useMessages();
  const [replying, setReplying] = useState(false);
  const secret = { word, hint: chooseHint({ word, hints: [hint] }, 0), language };
  const [turn, guess] = challengeStore.useTurn({ id, dealt: dealtAs('challenge', secret) });
  const { outcome, points, missesAllowed, missesLeft } = wordTurn.view(turn);
  const result = { won: outcome === 'won', misses: missesAllowed - missesLeft };
  const text = `${t.challenge.myResult(result.won, result.misses)}\n${squaresOf(turn)}`;

  return (
    <SideScreen
      title={t.words.sources.challenge}
      rules={t.challenge.rules}
      stats={
        <>
          {reply && (
            <Stat
              look="words"
              label={t.challenge.yourWord}
              value={t.challenge.theirResult(reply.won, reply.misses)}
            />
          )}
          <Stat look="lively" label={t.common.score} value={points} testId="score" />
        </>
      }
    >
      <SideTurn turn={turn} onGuess={guess}>
        <Button
          look="primary"
          accent="green"
          data-primary
          aria-haspopup="dialog"
          onClick={() => setReplying(true)}
        >
          {t.challenge.back}
        </Button>
        <ShareButton text={text} />
        <CopyButton label={t.sharing.copyResult} text={text} />
      </SideTurn>
      {replying && <ReplyDialog reply={result} onClose={() => setReplying(false)} />}
    </SideScreen>
  );
}
