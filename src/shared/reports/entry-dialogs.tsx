import { useState, type ReactElement } from 'react';
import { byId } from '../../engine/collections';
import { shownName, type Person } from '../../engine/people/people';
import { ConfirmButton } from '../forms/confirm-button';
import { Select } from '../forms/field';
import { FormDialog } from '../forms/form-dialog';
import { byName } from '../storage/records';
import { Dialog } from '../ui/dialog';
import { Bullets, Row } from '../ui/layout';
import { SIGNS } from './legend';
import type { Mark } from './marks';
import { useMessages } from './messages';
import type { Entry } from './register';
import { whenMade, type Report } from './report-record';
import { matchAttempt, removeAttempt } from './reports';

interface MarkDialogProps {
  title: string;
  mark: Mark | null | undefined;
  onClose: () => void;
}

export function MarkDialog({ title, mark, onClose }: MarkDialogProps): ReactElement {
  const t = useMessages().reports;
  return (
    <Dialog title={title} onClose={onClose}>
      <p>
        <span aria-hidden>{mark && SIGNS[mark.grade]}</span>{' '}
        {mark ? t.grades[mark.grade] : t.notAsked}
      </p>
      {mark && mark.wrong.length > 0 && (
        <>
          <h3>{t.typedInstead}</h3>
          <Bullets items={mark.wrong} />
        </>
      )}
    </Dialog>
  );
}

interface PupilDialogProps {
  report: Report;
  entry: Entry;
  people: Person[];
  onClose: () => void;
}

/** Corrects one attempt, as two children may have given the same name. */
export function PupilDialog({ report, entry, people, onClose }: PupilDialogProps): ReactElement {
  const { reports: t, common } = useMessages();
  const { attempt, name, person, flags } = entry;
  const [chosen, choose] = useState(person?.id ?? '');
  const names = byId(byName(people.map((one) => ({ id: one.id, name: shownName(one) }))));
  const about = (
    <>
      <p>{t.typedName(attempt.name, common.date(attempt.at))}</p>
      {flags.includes('too-early') && <p>{t.tooEarly(common.date(whenMade(attempt)))}</p>}
      {flags.includes('marks-missing') && <p>{t.marksMissing}</p>}
    </>
  );
  const remove = (
    <ConfirmButton
      label={t.remove}
      question={t.reallyRemove(name)}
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
        label={t.who}
        options={['', ...names.keys()]}
        nameOf={(id) => names.get(id)?.name ?? t.nobody}
        value={chosen}
        onChange={choose}
      />
    </FormDialog>
  );
}
