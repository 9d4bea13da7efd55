import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { byId } from '@/engine/collections';
import { ClassSelect } from '@/records/classes/class-select';
import { isCurrent, isOwnClass, useClasses } from '@/records/classes/classes';
import { usePacks, useStarterPacks } from '@/records/packs/packs';
import { Choices } from '@/shared/forms/choices';
import { Failure } from '@/shared/forms/failure';
import { Switch } from '@/shared/forms/switch';
import { useTask } from '@/shared/forms/task';
import { Button } from '@/shared/ui/button';
import { Message } from '@/shared/ui/layout';
import type { GameId } from '../games/phone-games';
import type { DealFault } from '../games/room-game';
import { GAME_IDS, gameOf, ROOM_GAMES } from '../games/room-games';
import { lastPlan } from './hosting';
import type { Plan } from './hosting-save';
import { LengthChoices, MoreChoices } from './more-choices';
import { withPack, withUsualTime } from './plan';

interface PlanFormProps {
  /** A pack to start from. */
  packId?: string | null;
  /** That of the game before, in the same room. */
  reportClassId?: string | null;
  label: string;
  onSubmit: (plan: Plan) => Promise<DealFault | null>;
}

const withGame = (plan: Plan, id: GameId): Plan =>
  withUsualTime({ ...plan, game: id }, ROOM_GAMES[id]);

/** It starts as she last left it, less any pack or class that has since been deleted. */
function useFirstPlan(packId: string | null, before?: string | null): () => Plan {
  const packs = byId([...usePacks(), ...useStarterPacks()]);
  const classes = useClasses().filter(isCurrent);
  return () => {
    const last = lastPlan();
    const classId = (classes.find(({ id }) => id === last.classId) ?? classes[0])?.id ?? null;
    // Of several classes, last time's is as likely wrong as right, and would take another's results.
    const [only, another] = classes.filter(isOwnClass);
    const reportClassId = before === undefined && only && !another ? only.id : (before ?? null);
    const plan = {
      ...last,
      classId,
      reportClassId,
      packId: packs.get(last.packId ?? '')?.id ?? null,
    };
    const pack = packs.get(packId ?? '');
    const suitable = GAME_IDS.filter((id) => !pack || ROOM_GAMES[id].playsPacks);
    const [first] = suitable;
    const ready = first && !suitable.some((id) => id === plan.game) ? withGame(plan, first) : plan;
    return pack ? withPack(ready, pack, gameOf(ready)) : ready;
  };
}

export function PlanForm({
  packId = null,
  reportClassId,
  label,
  onSubmit,
}: PlanFormProps): ReactElement {
  const { t } = useLingui();
  const [plan, setPlan] = useState(useFirstPlan(packId, reportClassId));
  const [fault, setFault] = useState<DealFault | null>(null);
  const game = gameOf(plan);
  const dealing = useTask(() => onSubmit(plan), setFault);

  function onChange(next: Plan): void {
    setPlan(next);
    setFault(null);
  }

  return (
    <>
      <Choices
        label={t`Game`}
        options={GAME_IDS}
        nameOf={(id) => t(ROOM_GAMES[id].title)}
        value={GAME_IDS.find((id) => id === plan.game) ?? null}
        onChange={(id) => onChange(withGame(plan, id))}
      />
      <p>{t(game.description)}</p>
      <game.Options {...{ game, plan, onChange }} />
      <LengthChoices {...{ game, plan, onChange }} />
      {game.hasReport && (
        <ClassSelect
          detail={t`The report goes in its mark book. With no class, pupils’ slips say which it is.`}
          classId={plan.reportClassId ?? null}
          onChange={(id) => onChange({ ...plan, reportClassId: id })}
        />
      )}
      <Switch
        label={t`Made-up nicknames only`}
        detail={t`Switch it off to let players type their own, which the server and the projector then see.`}
        on={plan.madeUpNames}
        onChange={(madeUpNames) => onChange({ ...plan, madeUpNames })}
      />
      <MoreChoices {...{ game, plan, onChange }} />

      {fault && <Message tone="bad">{t(fault)}</Message>}
      <Failure error={dealing.error} />
      <Button look="big" accent="violet" aria-disabled={dealing.busy} onClick={dealing.start}>
        {label}
      </Button>
    </>
  );
}
