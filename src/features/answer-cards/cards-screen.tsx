import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useSearch, useSearchParams } from 'wouter';
import { shownName, type SchoolClass } from '@/engine/people/people';
import { useCardNumbers } from '@/records/classes/answer-cards';
import { CardClash } from '@/records/classes/card-clash';
import { ClassSelect } from '@/records/classes/class-select';
import { useClasses } from '@/records/classes/classes';
import { WithClass } from '@/records/classes/with-class';
import { MAX_CARDS } from '@/shared/answer-cards/markers';
import { Choices } from '@/shared/forms/choices';
import { Select } from '@/shared/forms/field';
import { Paper, Sheet } from '@/shared/paper/paper';
import { Screen } from '@/shared/screen/screen';
import { ButtonLink } from '@/shared/ui/button';
import { Aside, Columns, Message, Panel } from '@/shared/ui/layout';
import { CardSheets, type PerSheet, type PrintedCard } from './card-sheets';
import styles from './card-sheets.module.css';

const SET_SIZES = [10, 20, 30, 40, 50, MAX_CARDS];

/** The board's form says in the address how many cards it has, and all else that it needs on her return. */
function useBoardForm(): { at: string; cards: number } | undefined {
  const [query] = useSearchParams();
  return query.has('cards')
    ? { at: `/board?${query}`, cards: Number(query.get('cards')) }
    : undefined;
}

export function ClassCardsScreen(): ReactElement {
  return <WithClass>{(schoolClass) => <NamedCards schoolClass={schoolClass} />}</WithClass>;
}

function NamedCards({ schoolClass }: { schoolClass: SchoolClass }): ReactElement {
  const { t } = useLingui();
  const name = schoolClass.name || t`Demo class`;
  const [cards, notes] = useCardsOf(schoolClass);
  const search = useSearch();
  const back = useBoardForm()?.at ?? `/classmates/${schoolClass.id}`;
  return (
    <Screen title={t`Answer cards of ${name}`} accent="pink" back={back}>
      <Printing
        cards={cards.map((card) => ({ ...card, className: name }))}
        notes={notes}
        actions={
          <ButtonLink to={search ? `/cards?${search}` : '/cards'}>{t`Numbered cards`}</ButtonLink>
        }
      />
    </Screen>
  );
}

export function NumberedCardsScreen(): ReactElement {
  const { t } = useLingui();
  const { at: back = '/teacher', cards: wanted = 30 } = useBoardForm() ?? {};
  const [size, setSize] = useState(SET_SIZES.find((one) => one >= wanted) ?? MAX_CARDS);
  const [classId, setClassId] = useState<string | null>(null);
  const schoolClass = useClasses().find(({ id }) => id === classId);
  const [holders, notes] = useCardsOf(schoolClass);
  const sizes = SET_SIZES.filter((one) => holders.every(({ card }) => card <= one));
  const count = Math.max(size, Math.min(...sizes));
  return (
    <Screen title={t`Numbered cards`} accent="pink" back={back}>
      <Printing
        cards={Array.from({ length: count }, (_, at) => ({ card: at + 1 }))}
        notes={notes}
        list={
          schoolClass && (
            <Sheet>
              <h2 dir="auto">{t`Answer cards of ${{ name: schoolClass.name }}`}</h2>
              <ol className={styles.holders}>
                {holders.map(({ card, pupil }) => (
                  <li key={card} value={card}>
                    <bdi>{pupil}</bdi>
                  </li>
                ))}
              </ol>
            </Sheet>
          )
        }
      >
        <Choices
          label={t`Cards in the set`}
          options={sizes}
          nameOf={String}
          value={count}
          onChange={setSize}
        />
        <ClassSelect
          detail={t`One set serves every class. Choose one for its list of who takes which number.`}
          classId={classId}
          onChange={setClassId}
        />
      </Printing>
    </Screen>
  );
}

/** A class's cards by number, and what she must know before she prints them. */
function useCardsOf(schoolClass: SchoolClass | undefined): [PrintedCard[], ReactNode] {
  const { t } = useLingui();
  const { id = '', people = [] } = schoolClass ?? {};
  const numbers = useCardNumbers(id);
  const without = people.filter((person) => !numbers.has(person.id)).map(shownName);
  const cards = people.flatMap((person) => {
    const card = numbers.get(person.id);
    return card ? { card, pupil: shownName(person) } : [];
  });

  return [
    cards.sort((a, b) => a.card - b.card),
    <>
      <CardClash classId={id} />
      {without.length > 0 && (
        <Message tone="warning">
          {t`A class has at most ${{ most: MAX_CARDS }} cards, so these pupils have none: ${{ names: without.join(', ') }}. Split the class, or play in teams.`}
        </Message>
      )}
    </>,
  ];
}

interface PrintingProps {
  cards: PrintedCard[];
  notes: ReactNode;
  /** A sheet that says who takes which card. */
  list?: ReactNode;
  actions?: ReactNode;
  /** More to choose. */
  children?: ReactNode;
}

function Printing({ cards, notes, list, actions, children }: PrintingProps): ReactElement {
  const { t } = useLingui();
  const [perSheet, setPerSheet] = useState<PerSheet>(1);
  const [chosen, setChosen] = useState('all');
  const names = new Map([
    ['all', t`Everything`],
    ...(list ? [['list', t`Only the list`] as const] : []),
    ...cards.map(
      ({ card, pupil }) => [String(card), pupil ? `${card} · ${pupil}` : t`Card ${card}`] as const,
    ),
  ]);
  const what = names.has(chosen) ? chosen : 'all';

  return (
    <>
      <Panel accent="pink">
        <p>{t`On the board, each pupil answers by holding up a card with A, B, C or D on top, and your camera reads them all.`}</p>
        <Columns>
          <Choices<PerSheet>
            label={t`Cards to a sheet`}
            options={[1, 2]}
            nameOf={String}
            value={perSheet}
            onChange={setPerSheet}
          />
          <Select
            label={t`What to print`}
            options={[...names.keys()]}
            nameOf={(one) => names.get(one) ?? ''}
            value={what}
            onChange={setChosen}
          />
          {children}
        </Columns>
        <Aside>{t`A laptop reads a large card at 7 metres, and a small one at 4. Print on one side, and do not laminate: glare hides a card.`}</Aside>
      </Panel>
      {notes}
      <Paper actions={actions}>
        {(what === 'all' || what === 'list') && list}
        <CardSheets
          cards={cards.filter(({ card }) => what === 'all' || what === String(card))}
          perSheet={perSheet}
        />
      </Paper>
    </>
  );
}
