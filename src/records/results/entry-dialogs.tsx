import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { byId } from '@/engine/collections';
import { shownName, type Person } from '@/engine/people/people';
import { byName } from '@/records/document/records';
import { ConfirmButton } from '@/shared/forms/confirm-button';
import { Failure } from '@/shared/forms/failure';
import { Select } from '@/shared/forms/field';
import { FormDialog } from '@/shared/forms/form-dialog';
import { useTask } from '@/shared/forms/task';
import { useFormats } from '@/shared/i18n/formats';
import { Button } from '@/shared/ui/button';
import { Dialog } from '@/shared/ui/dialog';
import { Aside, Lines, Row } from '@/shared/ui/layout';
import type { Mark } from './marks';
import type { ReportLine } from './register';
import { whenMade, type Report } from './report-record';
import { acceptAnswer, matchAttempt, removeAttempt, takeBackAnswer } from './reports';
import { GRADE_NAMES, SIGNS } from './wording';

interface MarkDialogProps {
  title: string;
  mark: Mark | null | undefined;
  report: Report;
  /** Of the word, in the stored report. */
  place: number;
  way: string;
  onClose: () => void;
}

export function MarkDialog(props: MarkDialogProps): ReactElement {
  const { title, mark, report, place, way, onClose } = props;
  const { t } = useLingui();
  const canAccept = way !== 'match';
  const accepted = report.accepted
    .filter((one) => one.byPress && one.place === place && one.way === way)
    .map(({ answer }) => answer);
  const changing = useTask((change: () => Promise<void>) => change(), onClose);
  const listOf = (answers: string[], label: string, change: typeof acceptAnswer): ReactElement => (
    <Lines>
      {[...new Set(answers)].map((answer) => (
        <li key={answer}>
          <bdi>{answer}</bdi>
          {canAccept && (
            <Button onClick={() => changing.queue(() => change(report, { place, way, answer }))}>
              {label}
            </Button>
          )}
        </li>
      ))}
    </Lines>
  );

  return (
    <Dialog title={title} onClose={onClose}>
      <p>
        <span aria-hidden>{mark && SIGNS[mark.grade]}</span>{' '}
        {mark ? t(GRADE_NAMES[mark.grade]) : t`Not asked`}
      </p>
      {mark && mark.wrong.length > 0 && (
        <>
          <h3>{t`Given instead`}</h3>
          {listOf(mark.wrong, t`Accept this answer`, acceptAnswer)}
          {canAccept && <Aside>{t`An accepted answer is right for everyone who gave it.`}</Aside>}
        </>
      )}
      {accepted.length > 0 && (
        <>
          <h3>{t`Answers that you accepted`}</h3>
          {listOf(accepted, t`Stop accepting it`, takeBackAnswer)}
        </>
      )}
      <Failure error={changing.error} />
    </Dialog>
  );
}

interface PupilDialogProps {
  report: Report;
  entry: ReportLine;
  people: Person[];
  onClose: () => void;
}

/** Corrects one attempt, as two children may have given the same name. */
export function PupilDialog({ report, entry, people, onClose }: PupilDialogProps): ReactElement {
  const { t } = useLingui();
  const { formatDate } = useFormats();
  const { attempt, name, person, suggested, flags } = entry;
  const [chosen, choose] = useState(
    (person ?? (suggested.length === 1 ? suggested[0] : null))?.id ?? '',
  );
  const names = byId(byName(people.map((one) => ({ id: one.id, name: shownName(one) }))));
  const about = (
    <>
      <p>{t`Handed in as “${{ name: attempt.name }}” on ${{ date: formatDate(attempt.at) }}.`}</p>
      {attempt.nickname && <p>{t`Played as ${{ name: attempt.nickname }}.`}</p>}
      {flags.includes('too-early') && (
        <p>{t`It is dated ${{ date: formatDate(whenMade(attempt)) }}, before the homework was set. The clock of the pupil’s device was wrong, or the result was altered.`}</p>
      )}
      {flags.includes('old-slip') && (
        <p>{t`It was made with a slip that you have replaced, so it counts for nobody.`}</p>
      )}
      {flags.includes('marks-missing') && (
        <p>{t`Some words that were set have no mark, so the result may have been altered.`}</p>
      )}
    </>
  );
  const remove = (
    <ConfirmButton
      label={t`Remove this result`}
      question={t`This result of ${name} will be taken off the report, on all your devices. Your data can bring it back for 30 days.`}
      onConfirm={() => removeAttempt(report, attempt).then(onClose)}
    />
  );

  return people.length === 0 ? (
    <Dialog title={name} onClose={onClose}>
      {about}
      <Row>{remove}</Row>
    </Dialog>
  ) : (
    <FormDialog
      title={name}
      otherActions={remove}
      onSubmit={() => matchAttempt(report, attempt, chosen || null).then(() => true)}
      onClose={onClose}
    >
      {about}
      <Select
        label={t({ context: 'a name in a report', message: `Who is this?` })}
        options={['', ...names.keys()]}
        nameOf={(id) => names.get(id)?.name ?? t`Nobody in the class`}
        detail={t`Your answer is remembered for this child.`}
        value={chosen}
        onChange={choose}
      />
    </FormDialog>
  );
}
