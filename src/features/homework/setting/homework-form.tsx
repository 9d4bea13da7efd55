import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { useLocation, useSearchParams } from 'wouter';
import { MAX_NAME_LENGTH, tidy } from '@/engine/letters';
import { withInitials } from '@/engine/people/initials';
import type { SchoolClass } from '@/engine/people/people';
import { entryKey } from '@/engine/study/cards';
import { EASIEST_FIRST, type HomeworkWay } from '@/engine/study/homework-ways';
import { whyNot } from '@/games/study/why-not';
import { pupilsIn, type Audience } from '@/records/homework/audience';
import type { StoredHomework } from '@/records/homework/homework';
import { MAX_HOMEWORK_WORDS, type Assignment } from '@/records/homework/homework-record';
import { tellPupils } from '@/records/homework/pupil-lists';
import { setHomework } from '@/records/homework/set-homework';
import type { Pack } from '@/records/packs/pack-record';
import { isQuiz } from '@/records/packs/packs';
import { dateOf, dayOfDate, today } from '@/shared/browser/calendar';
import { newId } from '@/shared/browser/chance';
import { localDate } from '@/shared/browser/clock';
import { hasServer } from '@/shared/browser/server';
import { Failure } from '@/shared/forms/failure';
import { Field } from '@/shared/forms/field';
import { Form } from '@/shared/forms/form';
import { useTask } from '@/shared/forms/task';
import { SupportSwitches } from '@/shared/settings/support-controls';
import { asStaff } from '@/shared/staff/as-staff';
import { Button } from '@/shared/ui/button';
import { Disclosure } from '@/shared/ui/disclosure';
import { Message, Panel, Row } from '@/shared/ui/layout';
import styles from '../homework.module.css';
import { AdjustmentsChoice } from './adjustments-choice';
import { AudienceChoice } from './audience-choice';
import { DateFields, faultIn, momentsOf } from './dates';
import { lastAdjustments, likelyAudiences } from './last-choices';
import { WaysChoice } from './ways-choice';
import { WordPicker } from './word-picker';

/** One pack, and whom it is for. */
interface Part {
  pack: Pack;
  title: string;
  /** The keys of its entries. */
  chosen: string[];
  audiences: Audience[];
}

function listOf({ pack, chosen }: Part): Assignment['list'] {
  const { language, hintLanguage, anyAccents, capitalsCount } = pack;
  const keys = new Set(chosen);
  const entries = pack.entries.filter((entry) => keys.has(entryKey(entry)));
  return { language, hintLanguage, anyAccents, capitalsCount, entries };
}

/** The same number of days as last time. */
function likelyDue(last: Assignment | undefined): string {
  if (!last?.dueAt) return '';
  const [from = 0, to = 0] = [last.opensAt ?? last.setAt, last.dueAt].map((at) =>
    dayOfDate(localDate(at)),
  );
  return dateOf(today() + Math.max(0, to - from));
}

interface HomeworkFormProps {
  packs: [Pack, ...Pack[]];
  classes: SchoolClass[];
  earlier: StoredHomework[];
}

/** Sets one pack or several at once. Each class of each pack gets homework of its own. */
export function HomeworkForm({ packs, classes, earlier }: HomeworkFormProps): ReactElement {
  const { t, i18n } = useLingui();
  const [, navigate] = useLocation();
  const [search] = useSearchParams();
  const last = earlier[0]?.homework.assignment;

  const [label] = useState(newId);
  const [earliest] = useState(() => dateOf(today()));
  // By pack, so that they outlive her adding another.
  const [edits, setEdits] = useState<Record<string, Partial<Part>>>({});
  const names = packs.map(({ name }) => name);
  const likely = likelyAudiences(names, classes, earlier, search.get('class'));
  const everyone = hasServer ? classes.flatMap(({ people }) => people) : [];
  const titleOf = ({ name }: Pack): string => withInitials(name, everyone);
  const parts = packs.map((pack, at): Part => ({
    pack,
    title: titleOf(pack),
    chosen: pack.entries.slice(0, MAX_HOMEWORK_WORDS).map(entryKey),
    audiences: likely[at] ?? [],
    ...edits[pack.id],
  }));
  const suits = (way: HomeworkWay): boolean =>
    parts.every((part) => !whyNot(listOf(part), way, i18n));
  const [wanted, want] = useState<HomeworkWay[]>(() => {
    if (search.get('way') === 'wake-up') return ['wake-up'];
    return isQuiz(packs[0]) ? ['quiz'] : last?.ways.some(suits) ? last.ways : ['spell'];
  });
  const [supports, setSupports] = useState({ ...last?.supports, ...packs[0].supports });
  const [adjustments, setAdjustments] = useState(() => lastAdjustments(earlier));
  const [dates, setDates] = useState(() => ({ opens: '', due: likelyDue(last) }));

  const lists = parts.map(listOf);
  const entries = lists.flatMap((list) => list.entries);
  const ways = EASIEST_FIRST.filter((way) => wanted.includes(way) && suits(way));
  const audiences = parts.flatMap((part) => part.audiences);
  const people = classes.flatMap((one) =>
    audiences.flatMap((audience) => (audience.classId === one.id ? pupilsIn(one, audience) : [])),
  );
  const dateFault = faultIn(dates, earliest);
  const fault =
    (lists.some((list) => list.entries.length === 0) && t`Choose at least one word.`) ||
    (ways.length === 0 && t`Choose at least one way to play.`) ||
    (parts.length > 1 &&
      classes.length > 0 &&
      parts.some((part) => part.audiences.length === 0) &&
      t`Choose whom each list is for.`) ||
    (dateFault && t(dateFault));

  /** Gives the route to go on to. */
  async function create(): Promise<string> {
    const [ids, now] = [[] as string[], Date.now()];
    for (const [at, part] of parts.entries())
      for (const audience of part.audiences.length > 0 ? part.audiences : [null])
        ids.push(
          await setHomework({
            ...{ ways, supports, audience, adjustments },
            ...momentsOf(dates),
            label: `${label}${at}${audience?.classId.slice(-14) ?? ''}`,
            setAt: now + at,
            packId: part.pack.id,
            title: tidy(part.title) || titleOf(part.pack),
            list: listOf(part),
          }),
        );
    // The report says if this fails, and tries again.
    if (hasServer) await tellPupils().catch(() => undefined);
    // With no class, each list has a link of its own, and one report would hide the others.
    return classes.length === 0 && ids.length > 1 ? '/teacher' : `/homework/${ids[0]}`;
  }
  const creating = useTask(
    () => (fault ? undefined : asStaff(create)),
    (route) => route && navigate(route, { replace: true }),
  );

  return (
    <Panel accent="orange">
      <Form onSubmit={creating.start} busy={creating.busy}>
        {parts.map((part) => {
          const change = (more: Partial<Part>): void =>
            setEdits({ ...edits, [part.pack.id]: { ...edits[part.pack.id], ...more } });
          return (
            <div
              key={part.pack.id}
              className={styles.part}
              role="group"
              aria-label={part.pack.name}
            >
              <Field
                label={t`Title`}
                detail={
                  titleOf(part.pack) === part.pack.name
                    ? undefined
                    : t`The server can read a title, so what looks like a pupil’s name was shortened.`
                }
                maxLength={MAX_NAME_LENGTH}
                value={part.title}
                onChange={(title) => change({ title })}
              />
              <AudienceChoice
                classes={classes}
                value={part.audiences}
                onChange={(audiences) => change({ audiences })}
              />
              <WordPicker
                pack={part.pack}
                chosen={part.chosen}
                onChange={(chosen) => change({ chosen })}
              />
            </div>
          );
        })}
        <WaysChoice lists={lists} ways={ways} onChange={want} />
        <Disclosure title={t`Supports`}>
          <SupportSwitches supports={supports} onChange={setSupports} />
        </Disclosure>
        <AdjustmentsChoice {...{ people, entries }} value={adjustments} onChange={setAdjustments} />
        <DateFields value={dates} earliest={earliest} onChange={setDates} />
        {creating.done && fault && <Message tone="bad">{fault}</Message>}
        <Failure error={creating.error} />
        <Row>
          <Button type="submit" look="primary" accent="green" aria-disabled={creating.busy}>
            {t`Create homework`}
          </Button>
        </Row>
      </Form>
    </Panel>
  );
}
