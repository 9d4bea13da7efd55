import { useState, type ReactElement } from 'react';
import { byId } from '../../../engine/collections';
import { ROOM_GAMES } from '../../../engine/room/games';
import { ROOM_WAYS } from '../../../engine/room/word-deal';
import { useClasses } from '../../../games/classmates/classes';
import { useWayNames } from '../../../games/words/learn/way-names';
import { usePacks, useStarterPacks } from '../../../games/words/packs/packs';
import { Choices } from '../../../shared/forms/choices';
import { Failure } from '../../../shared/forms/failure';
import { Switch } from '../../../shared/forms/switch';
import { useTask } from '../../../shared/forms/task';
import { Button } from '../../../shared/ui/button';
import { Message } from '../../../shared/ui/layout';
import { ClassChoice } from './class-choice';
import type { DealFault } from './deal';
import { lastPlan } from './hosting';
import type { Plan } from './hosting-save';
import { useMessages } from './messages';
import { LengthChoices, MoreChoices } from './more-choices';
import { withGame, withPack } from './plan';
import { WordSource } from './word-source';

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
  const { hosting: t, rooms } = useMessages();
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
        label={t.game}
        options={ROOM_GAMES}
        nameOf={(game) => rooms.games[game].title}
        value={plan.game}
        onChange={(game) => onChange(withGame(plan, { game }))}
      />
      <p>{rooms.games[plan.game].detail}</p>
      {plan.game === 'words' && (
        <Choices
          label={t.way}
          options={ROOM_WAYS}
          nameOf={nameOfWay}
          value={plan.way}
          onChange={(way) => onChange(withGame(plan, { way }))}
        />
      )}
      {plan.game === 'who' ? (
        <ClassChoice {...{ plan, onChange }} />
      ) : (
        <WordSource {...{ plan, onChange }} />
      )}
      <LengthChoices {...{ plan, onChange }} />
      <Switch
        label={t.madeUpNames}
        detail={t.madeUpDetail}
        on={plan.madeUpNames}
        onChange={(madeUpNames) => onChange({ ...plan, madeUpNames })}
      />
      <MoreChoices {...{ plan, onChange }} />

      {fault && <Message tone="bad">{t.faults[fault]}</Message>}
      <Failure error={dealing.error} />
      <Button look="big" accent="violet" aria-disabled={dealing.busy} onClick={dealing.start}>
        {label}
      </Button>
    </>
  );
}
