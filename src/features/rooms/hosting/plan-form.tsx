import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { byId } from '@/engine/collections';
import { useCurrentClasses } from '@/records/classes/classes';
import { usePacks, useStarterPacks } from '@/records/packs/packs';
import { Choices } from '@/shared/forms/choices';
import { Failure } from '@/shared/forms/failure';
import { Form } from '@/shared/forms/form';
import { useTask } from '@/shared/forms/task';
import { useOnChange } from '@/shared/play/on-change';
import { SupportSwitches } from '@/shared/settings/support-controls';
import { Button } from '@/shared/ui/button';
import { Message, Panel } from '@/shared/ui/layout';
import { isGameId, type GameId } from '../games/phone-games';
import type { DealFault, OptionsProps } from '../games/room-game';
import { GAME_IDS, gameOf, ROOM_GAMES } from '../games/room-games';
import type { Plan } from './hosting-save';
import { COUNTS, withPack, withUsualTime } from './plan';

const withGame = (plan: Plan, game: GameId): Plan =>
  withUsualTime({ ...plan, game }, ROOM_GAMES[game]);

/** Last time's choices, with the pack that was asked for, and less one that has since been deleted. */
export function useStartingPlan(last: Plan, packId: string | null): Plan {
  const packs = byId([...usePacks(), ...useStarterPacks()]);
  const [only, another] = useCurrentClasses();
  const pack = packs.get(packId ?? '');
  const suits = isGameId(last.game) && (!pack || gameOf(last).playsPacks);
  const plan = {
    ...(suits ? last : withGame(last, 'words')),
    packId: packs.get(last.packId ?? '')?.id ?? null,
    // Of several classes, last time's is as likely wrong as right, and would take another's results.
    reportClassId: only && !another ? only.id : null,
  };
  return pack ? withPack(plan, pack, gameOf(plan)) : plan;
}

/** The first half of the form, for a room and for the board. */
export function WhatToPlay(props: OptionsProps & { children: ReactNode }): ReactElement {
  const { t } = useLingui();
  const { children, ...options } = props;
  const { game, plan, onChange } = options;
  return (
    <Panel accent="violet" heading={t`What to play`}>
      <Choices
        label={t`Game`}
        options={GAME_IDS}
        nameOf={(id) => t(ROOM_GAMES[id].title)}
        value={isGameId(plan.game) ? plan.game : null}
        onChange={(id) => onChange(withGame(plan, id))}
      />
      <p>{t(game.description)}</p>
      <game.Options {...options} />
      {!game.rules.isWhole && (
        <Choices
          label={t`Number of questions`}
          options={COUNTS}
          nameOf={String}
          value={plan.count}
          onChange={(count) => onChange({ ...plan, count })}
        />
      )}
      {children}
    </Panel>
  );
}

/** A game's own choices that most teachers leave as they are. */
export function MoreOptions({ game, plan, onChange }: OptionsProps): ReactElement {
  return (
    <>
      {game.MoreOptions && <game.MoreOptions {...{ game, plan, onChange }} />}
      <SupportSwitches
        names={game.supports}
        supports={plan.supports}
        onChange={(supports) => onChange({ ...plan, supports })}
      />
    </>
  );
}

interface StartFormProps {
  plan: Plan;
  label: string;
  onStart: () => Promise<DealFault | null> | null;
  children: ReactNode;
}

/** Some fields, and the button that deals. Why nothing could be dealt is shown until the plan changes. */
export function StartForm({ plan, label, onStart, children }: StartFormProps): ReactElement {
  const { t } = useLingui();
  const { start, busy, result, error, reset } = useTask(onStart);
  useOnChange(JSON.stringify(plan), () => busy || reset());
  return (
    <Form onSubmit={start}>
      {children}
      {result && <Message tone="bad">{t(result)}</Message>}
      <Failure error={error} />
      <Button type="submit" look="big" accent="green" icon="play" aria-disabled={busy}>
        {label}
      </Button>
    </Form>
  );
}
