import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { byId } from '@/engine/collections';
import { ROOM_GAMES } from '@/engine/room/games';
import { ROOM_WAYS } from '@/engine/room/words/word-deal';
import { useClasses } from '@/records/classes/classes';
import { usePacks, useStarterPacks } from '@/records/packs/packs';
import { Choices } from '@/shared/forms/choices';
import { Failure } from '@/shared/forms/failure';
import { Switch } from '@/shared/forms/switch';
import { useTask } from '@/shared/forms/task';
import { useWayNames } from '@/shared/questions/way-names';
import { Button } from '@/shared/ui/button';
import { Message } from '@/shared/ui/layout';
import { GAME_TEXTS } from '../game-texts';
import { ClassChoice } from '../games/who/class-choice';
import type { DealFault } from './deal';
import { lastPlan } from './hosting';
import type { Plan } from './hosting-save';
import { LengthChoices, MoreChoices } from './more-choices';
import { withGame, withPack } from './plan';
import { WordSourceChoice } from './word-source';

const FAULTS = {
  hangman: msg`Hangman has no keys for these words. Choose another way to play.`,
  spell: msg`This pack has no words yet.`,
  mix: msg`This pack has no words yet.`,
  unscramble: msg`Unscramble needs words with two different letters or more.`,
  pick: msg`A pick needs two words or more, with different hints.`,
  together: msg`This game needs two words or more, with different hints.`,
  who: msg`This game needs four people with different names, and at least one photo.`,
  'no-list': msg`The words could not be loaded. Check the connection, or choose others.`,
  'too-long': msg`These words and hints are too long to send to a room. Choose fewer words.`,
};

interface PlanFormProps {
  /** A pack to start from. */
  packId?: string | null;
  label: string;
  onSubmit: (plan: Plan) => Promise<DealFault | null>;
}

/** It starts as she last left it, less any pack or class that has since been deleted. */
function useFirstPlan(packId: string | null): () => Plan {
  const packs = byId([...usePacks(), ...useStarterPacks()]);
  const classes = useClasses();
  return () => {
    const last = lastPlan();
    const classId = (classes.find(({ id }) => id === last.classId) ?? classes[0])?.id ?? null;
    const plan = { ...last, classId, packId: packs.get(last.packId ?? '')?.id ?? null };
    const pack = packs.get(packId ?? '');
    return pack
      ? withPack(plan.game === 'who' ? withGame(plan, { game: 'words' }) : plan, pack)
      : plan;
  };
}

export function PlanForm({ packId = null, label, onSubmit }: PlanFormProps): ReactElement {
  const { t } = useLingui();
  const nameOfWay = useWayNames();
  const [plan, setPlan] = useState(useFirstPlan(packId));
  const [fault, setFault] = useState<DealFault | null>(null);
  const dealing = useTask(() => onSubmit(plan), setFault);

  function onChange(next: Plan): void {
    setPlan(next);
    setFault(null);
  }

  return (
    <>
      <Choices
        label={t`Game`}
        options={ROOM_GAMES}
        nameOf={(game) => t(GAME_TEXTS[game].title)}
        value={plan.game}
        onChange={(game) => onChange(withGame(plan, { game }))}
      />
      <p>{t(GAME_TEXTS[plan.game].detail)}</p>
      {plan.game === 'words' && (
        <Choices
          label={t`Way to play`}
          options={ROOM_WAYS}
          nameOf={nameOfWay}
          value={plan.way}
          onChange={(way) => onChange(withGame(plan, { way }))}
        />
      )}
      {plan.game === 'who' ? (
        <ClassChoice {...{ plan, onChange }} />
      ) : (
        <WordSourceChoice {...{ plan, onChange }} />
      )}
      <LengthChoices {...{ plan, onChange }} />
      <Switch
        label={t`Made-up nicknames only`}
        detail={t`Switch it off to let players type their own, which the server and the projector then see.`}
        on={plan.madeUpNames}
        onChange={(madeUpNames) => onChange({ ...plan, madeUpNames })}
      />
      <MoreChoices {...{ plan, onChange }} />

      {fault && <Message tone="bad">{t(FAULTS[fault])}</Message>}
      <Failure error={dealing.error} />
      <Button look="big" accent="violet" aria-disabled={dealing.busy} onClick={dealing.start}>
        {label}
      </Button>
    </>
  );
}
