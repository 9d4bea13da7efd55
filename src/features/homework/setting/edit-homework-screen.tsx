import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { MAX_NAME_LENGTH, tidy } from '@/engine/letters';
import { whyNot } from '@/games/study/why-not';
import { classFormat } from '@/records/classes/class-record';
import { useCurrentClasses } from '@/records/classes/classes';
import { useRecord } from '@/records/document/use-records';
import { audienceOf, pupilsIn, type Audience } from '@/records/homework/audience';
import { correctHomework } from '@/records/homework/corrections';
import {
  placedEntries,
  type Adjustment,
  type PlacedEntry,
} from '@/records/homework/homework-record';
import { localDate } from '@/shared/browser/clock';
import { Failure } from '@/shared/forms/failure';
import { Field } from '@/shared/forms/field';
import { Form } from '@/shared/forms/form';
import { useTask } from '@/shared/forms/task';
import { Screen } from '@/shared/screen/screen';
import { asStaff } from '@/shared/staff/as-staff';
import { Button } from '@/shared/ui/button';
import { Aside, Message, Panel, Row } from '@/shared/ui/layout';
import { withHomework } from '../report/with-homework';
import { AdjustmentsChoice } from './adjustments-choice';
import { AudienceChoice } from './audience-choice';
import { DateFields, datesOf, faultIn, momentsOf, type Dates } from './dates';
import { EntryFields } from './entry-fields';

export const EditHomeworkScreen = withHomework(function Edit({ homework, report }): ReactElement {
  const { t, i18n } = useLingui();
  const [, navigate] = useLocation();
  const { id, assignment } = homework;
  const [current, own] = [useCurrentClasses(), useRecord(classFormat, report.classId ?? '')];
  // What she has not touched follows the homework, so that saving undoes no edit made elsewhere.
  const [title = assignment.title, setTitle] = useState<string>();
  const [rows = placedEntries(assignment), setRows] = useState<PlacedEntry[]>();
  const [dates = datesOf(assignment), setDates] = useState<Dates>();
  const [adjustments = homework.adjustments, setAdjustments] = useState<Adjustment[]>();
  // Undefined until she changes it, so that a new title does not set it for whoever has joined since.
  const [chosen, choose] = useState<Audience | null>();
  const audience = chosen === undefined ? own && audienceOf(report, own) : chosen;

  // Its results belong to its class, so it cannot move to another once any are in.
  const staysInClass = own !== null && report.attempts.length > 0;
  const classes =
    own && (staysInClass || !current.some((one) => one.id === own.id)) ? [own] : current;
  const schoolClass = classes.find((one) => one.id === audience?.classId);
  const people = schoolClass && audience ? pupilsIn(schoolClass, audience) : [];
  const placed = rows
    .map(({ entry, place }) => ({
      place,
      entry: { ...entry, word: tidy(entry.word), hint: tidy(entry.hint) },
    }))
    .filter(({ entry }) => entry.word !== '');
  const entries = placed.map(({ entry }) => entry);
  const dateFault = faultIn(dates, localDate(assignment.setAt));
  const fault =
    (entries.some(({ word }) => !/[\p{L}\p{N}]/u.test(word)) &&
      t`Each answer needs a letter or a number.`) ||
    assignment.ways
      .map((way) => whyNot({ ...assignment.list, entries }, way, i18n))
      .find(Boolean) ||
    (staysInClass && audience?.classId !== own.id && t`Choose whom each list is for.`) ||
    (dateFault && t(dateFault));

  const saving = useTask(async () => {
    if (fault) return;
    const correction = {
      title: tidy(title) || assignment.title,
      entries: placed,
      audience: chosen,
      adjustments,
      ...momentsOf(dates),
    };
    await asStaff(() => correctHomework(homework, correction));
    navigate(`/homework/${id}`, { replace: true });
  });

  return (
    <Screen title={t`Edit homework`} accent="orange" back={`/homework/${id}`} layout="narrow">
      <Panel accent="orange">
        <Form onSubmit={saving.start} busy={saving.busy}>
          <Field label={t`Title`} maxLength={MAX_NAME_LENGTH} value={title} onChange={setTitle} />
          <EntryFields rows={rows} language={assignment.list.language} onChange={setRows} />
          <Aside>{t`Results that are in are marked again from what was typed. What was right stays right, and a word that you remove no longer counts.`}</Aside>
          <AudienceChoice
            classes={classes}
            value={audience ? [audience] : []}
            onChange={(all) => choose(all.at(-1) ?? null)}
          />
          <AdjustmentsChoice
            {...{ people, entries }}
            value={adjustments}
            onChange={(next) => {
              setAdjustments(next);
              choose(audience);
            }}
          />
          <DateFields value={dates} earliest={localDate(assignment.setAt)} onChange={setDates} />
          {saving.done && fault && <Message tone="bad">{fault}</Message>}
          <Failure error={saving.error} />
          <Row>
            <Button type="submit" look="primary" accent="green" aria-disabled={saving.busy}>
              {t`Save`}
            </Button>
          </Row>
        </Form>
      </Panel>
    </Screen>
  );
});
