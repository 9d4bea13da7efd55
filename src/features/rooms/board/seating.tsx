import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { shownName, type SchoolClass } from '@/engine/people/people';
import { teamsFormat } from '@/games/words/side-games/side-games-save';
import { useCardNumbers } from '@/records/classes/answer-cards';
import { CardClash } from '@/records/classes/card-clash';
import { useTurns } from '@/records/classes/turns';
import { CameraView } from '@/shared/answer-cards/camera-view';
import { MAX_CARDS } from '@/shared/answer-cards/markers';
import { useCamera } from '@/shared/answer-cards/use-camera';
import { Select } from '@/shared/forms/field';
import { useFormats } from '@/shared/i18n/formats';
import { useTeamFields } from '@/shared/play/team-fields';
import { savedStore } from '@/shared/storage/saved-store';
import { Button, ButtonLink } from '@/shared/ui/button';
import { Aside, Message, Row } from '@/shared/ui/layout';
import type { DealFault } from '../games/room-game';
import type { Plan } from '../hosting/hosting-save';
import { StartForm } from '../hosting/plan-form';
import type { Seating } from './board-store';

interface SeatingProps {
  plan: Plan;
  onStart: (seating: Seating) => Promise<DealFault | null>;
}

const numbersTo = (length: number): number[] => Array.from({ length }, (_, at) => at + 1);

/** Team hangman's, so that a class keeps its teams from one game to the next. */
const teamsSave = savedStore(teamsFormat);

export function TeamSeating({ plan, onStart }: SeatingProps): ReactElement {
  const { t } = useLingui();
  const { names, hasRepeats, fields } = useTeamFields(teamsSave.use((save) => save.names));

  function start(): Promise<DealFault | null> | null {
    if (hasRepeats) return null;
    teamsSave.update((save) => ({ ...save, names }));
    return onStart({ players: numbersTo(names.length), teams: names, holders: [], away: [] });
  }

  return (
    <StartForm plan={plan} label={t`Start`} onStart={start}>
      <p>{t`Reveal the answer, and tap the teams that had it. Only answer cards make a report.`}</p>
      {fields}
    </StartForm>
  );
}

interface CardSeatingProps extends SeatingProps {
  /** Without one, the cards are a numbered set. */
  schoolClass: SchoolClass | undefined;
  usualCount: number;
  onTeams: () => void;
}

export function CardSeating(props: CardSeatingProps): ReactElement {
  const { plan, schoolClass, usualCount, onTeams, onStart } = props;
  const { t } = useLingui();
  const { formatList } = useFormats();
  const [, navigate] = useLocation();
  const camera = useCamera();
  const [count, setCount] = useState(
    numbersTo(MAX_CARDS).find((one) => one >= usualCount) ?? MAX_CARDS,
  );
  const { id: classId = '', people = [] } = schoolClass ?? {};
  const numbers = useCardNumbers(classId);
  const [{ absent }] = useTurns(classId);
  const holders = [...numbers].map(([personId, card]) => ({ personId, card }));
  const players = schoolClass ? [...numbers.values()].sort((a, b) => a - b) : numbersTo(count);
  const away = absent.flatMap((id) => numbers.get(id) ?? []);
  const awayNames = people.filter(({ id }) => absent.includes(id)).map(shownName);
  // The page of cards leads back to this form, as it is now.
  const query = new URLSearchParams({
    cards: String(count),
    pack: plan.packId ?? '',
    class: classId,
  });

  return (
    <>
      <StartForm
        plan={plan}
        label={t`Start`}
        onStart={() => (players.length > 0 ? onStart({ players, teams: [], holders, away }) : null)}
      >
        <p>
          {camera.trouble
            ? t`With no camera you can play in teams, or enter each answer by hand.`
            : t`Each pupil holds up a card with A, B, C or D on top, and the camera reads them all.`}
        </p>
        {!schoolClass && (
          <Select
            label={t`Number of cards`}
            options={numbersTo(MAX_CARDS).map(String)}
            nameOf={String}
            value={String(count)}
            onChange={(chosen) => setCount(Number(chosen))}
          />
        )}
        {players.length === 0 && (
          <Message tone="bad">{t`This class has nobody in it yet.`}</Message>
        )}
        {people.length > numbers.size && (
          <Message tone="warning">
            {t`There are ${{ most: MAX_CARDS }} cards, so ${plural({ pupils: people.length - numbers.size }, { one: '# pupil has', other: '# pupils have' })} none.`}
          </Message>
        )}
        {awayNames.length > 0 && (
          <Aside icon="calendar">{t`Away today: ${{ names: formatList(awayNames) }}`}</Aside>
        )}
        <CardClash classId={classId} />
        <Row>
          <ButtonLink
            icon="print"
            to={`${schoolClass ? `/classmates/${classId}` : ''}/cards?${query}`}
            // So does the browser's own Back.
            onClick={() => navigate(`/board?${query}`, { replace: true })}
          >
            {t`Print the cards`}
          </ButtonLink>
          {camera.trouble && (
            <Button icon="people" onClick={onTeams}>
              {t`Play in teams`}
            </Button>
          )}
        </Row>
      </StartForm>
      <CameraView camera={camera} cards={players} />
    </>
  );
}
