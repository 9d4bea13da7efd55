import { useLingui } from '@lingui/react/macro';
import { Suspense, useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { byId } from '@/engine/collections';
import { isCurrent, isOwnClass, useClasses } from '@/records/classes/classes';
import { usePacks, useStarterPacks } from '@/records/packs/packs';
import { Choices } from '@/shared/forms/choices';
import { Failure } from '@/shared/forms/failure';
import { Select } from '@/shared/forms/field';
import { useTask } from '@/shared/forms/task';
import { listChoiceOf, useSettings } from '@/shared/settings/settings';
import { Button, ButtonLink } from '@/shared/ui/button';
import { Disclosure } from '@/shared/ui/disclosure';
import { Columns, Message, Panel } from '@/shared/ui/layout';
import type { DealFault } from '../games/room-game';
import { GAME_IDS } from '../games/room-games';
import { WhoIsIn } from '../games/who/who-options';
import { WordOptions } from '../games/words/word-options';
import type { Plan } from '../hosting/hosting-save';
import { CountChoice } from '../hosting/more-choices';
import { firstPlan, withPack } from '../hosting/plan';
import { WordSourceChoice } from '../hosting/word-source';
import { BOARD_GAMES, boardGameOf, isLesson, waysFor } from './board-games';
import type { BoardGame } from './board-save';
import { startBoard, type Seating } from './board-store';
import { CardSeating, TeamSeating } from './seating';

/** It has rules and a screen of its own, at `/teams`. */
const HANGMAN = 'hangman';
const USUAL_COUNT = 10;

interface BoardFormProps {
  query: URLSearchParams;
  last: BoardGame | null;
}

/** It starts as she last left it, but for what the address asks for. */
export function BoardForm({ query, last }: BoardFormProps): ReactElement {
  const { t } = useLingui();
  const [, navigate] = useLocation();
  const packs = byId([...usePacks(), ...useStarterPacks()]);
  const [packAsked, classAsked] = [query.get('pack'), query.get('class')];
  const classes = byId(useClasses().filter((one) => isCurrent(one) || one.id === classAsked));

  function planToStartFrom(): Plan {
    const before = last?.plan ?? {
      ...firstPlan(listChoiceOf(useSettings.getState())),
      count: USUAL_COUNT,
    };
    // Of several classes, last time's is as likely wrong as right, and would take another's marks.
    const [only, another] = [...classes.values()].filter(isOwnClass);
    const usual = another ? undefined : only;
    const classId = (classAsked === null ? usual : classes.get(classAsked))?.id ?? null;
    const kept = { ...before, classId, packId: packs.get(before.packId ?? '')?.id ?? null };
    const pack = packs.get(packAsked ?? '');
    if (!pack) return kept;
    const game = boardGameOf(kept).playsPacks ? kept.game : 'words';
    return withPack({ ...kept, game }, pack, BOARD_GAMES.words);
  }

  const [chosen, setChosen] = useState(planToStartFrom);
  const [inTeams, setInTeams] = useState(query.has('teams') || last?.teams.length !== 0);
  const [fault, setFault] = useState<DealFault | null>(null);
  const schoolClass = classes.get(chosen.classId ?? '');
  const wasNumbered = last?.teams.length === 0 && last.holders.length === 0;
  const ways = waysFor(chosen, inTeams);
  const plan = {
    ...chosen,
    way: ways.find((way) => way === chosen.way) ?? 'pick',
    reportClassId: schoolClass && isOwnClass(schoolClass) ? schoolClass.id : null,
  };
  const game = boardGameOf(plan);
  const options = { game, plan, onChange };
  const dealing = useTask(
    (seating: Seating) => startBoard(plan, seating),
    (found) => (found ? setFault(found) : navigate('/board/play')),
  );

  function onChange(next: Plan): void {
    setChosen(next);
    setFault(null);
  }

  function chooseGame(id: string): void {
    const [firstClass = null] = classes.keys();
    onChange({ ...plan, game: id, classId: plan.classId ?? (id === 'who' ? firstClass : null) });
  }

  const starting = {
    onStart: (seating: Seating) => dealing.busy || dealing.queue(seating),
    children: (
      <>
        {fault && <Message tone="bad">{t(fault)}</Message>}
        <Failure error={dealing.error} />
        <Button type="submit" look="big" accent="green" icon="play" aria-disabled={dealing.busy}>
          {t`Start`}
        </Button>
      </>
    ),
  };

  return (
    <Columns>
      <Panel accent="violet" heading={t`What to play`}>
        {packAsked && !packs.has(packAsked) && (
          <Message tone="warning">{t`That pack is not on this device. Choose another.`}</Message>
        )}
        <Choices
          label={t`Game`}
          options={[...GAME_IDS, HANGMAN] as const}
          nameOf={(id) => (id === HANGMAN ? t`Team hangman` : t(BOARD_GAMES[id].title))}
          value={GAME_IDS.find((id) => id === plan.game) ?? HANGMAN}
          onChange={chooseGame}
        />
        {plan.game === HANGMAN ? (
          <>
            <p>{t`A team guesses letters until it misses, and then the turn passes on.`}</p>
            <ButtonLink
              look="primary"
              accent="green"
              icon="people"
              to={plan.packId ? `/teams?pack=${encodeURIComponent(plan.packId)}` : '/teams'}
            >
              {t`Choose the teams`}
            </ButtonLink>
          </>
        ) : (
          <>
            <p>{t(game.description)}</p>
            {!game.playsPacks ? (
              <WhoIsIn {...options} people={schoolClass?.people ?? []} />
            ) : isLesson(plan) ? (
              <WordSourceChoice {...options} />
            ) : (
              <WordOptions {...options} ways={ways} />
            )}
            <CountChoice {...options} />
            {game.Supports && (
              <Disclosure title={t`Supports`}>
                <game.Supports {...options} />
              </Disclosure>
            )}
          </>
        )}
      </Panel>
      {plan.game !== HANGMAN && (
        <Panel accent="green" heading={t`Who plays`}>
          <Choices
            label={t`How the class answers`}
            options={['teams', 'cards']}
            nameOf={(how) => (how === 'teams' ? t`In teams` : t`Answer cards`)}
            value={inTeams ? 'teams' : 'cards'}
            onChange={(how) => setInTeams(how === 'teams')}
          />
          {classAsked && !classes.has(classAsked) && !schoolClass && (
            <Message tone="warning">{t`That class is not on this device.`}</Message>
          )}
          {(!inTeams || !game.playsPacks) && (
            <Select
              label={t`Class`}
              detail={
                plan.reportClassId && game.hasReport
                  ? t`The report goes in its mark book.`
                  : undefined
              }
              options={['', ...classes.keys()]}
              nameOf={(id) => (id ? classes.get(id)?.name || t`Demo class` : t`No class`)}
              value={plan.classId ?? ''}
              onChange={(id) => onChange({ ...plan, classId: id || null })}
            />
          )}
          <Suspense>
            {inTeams ? (
              <TeamSeating {...starting} />
            ) : (
              <CardSeating
                {...{ ...starting, schoolClass }}
                lastCount={wasNumbered ? last.log.players.length : undefined}
                onTeams={() => setInTeams(true)}
              />
            )}
          </Suspense>
        </Panel>
      )}
    </Columns>
  );
}
