import { useLingui } from '@lingui/react/macro';
import { useMemo, useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { MAX_NAME_LENGTH, tidy } from '@/engine/letters';
import { WAYS, type Way } from '@/engine/questions/kinds';
import { entryKey } from '@/engine/study/cards';
import { whyNot } from '@/games/study/why-not';
import { MAX_HOMEWORK_WORDS } from '@/records/homework/homework-record';
import type { Pack } from '@/records/packs/pack-record';
import { isQuiz } from '@/records/packs/packs';
import { dateOf, dayOfDate, endOf, today } from '@/shared/browser/calendar';
import { newId } from '@/shared/browser/chance';
import { Failure } from '@/shared/forms/failure';
import { Field } from '@/shared/forms/field';
import { Form } from '@/shared/forms/form';
import { useTask } from '@/shared/forms/task';
import { SupportSwitches } from '@/shared/settings/support-controls';
import { useStaff } from '@/shared/staff/use-staff';
import { Button } from '@/shared/ui/button';
import { Disclosure } from '@/shared/ui/disclosure';
import { Message, Panel, Row } from '@/shared/ui/layout';
import { ClassSelect } from '../report/class-select';
import { setHomework } from './set-homework';
import { WaysChoice } from './ways-choice';
import { WordPicker } from './word-picker';

export function HomeworkForm({ pack }: { pack: Pack }): ReactElement {
  const { t, i18n } = useLingui();
  const supportsTitle = t`Supports`;
  const [, navigate] = useLocation();
  const entries = useMemo(() => new Map(pack.entries.map((one) => [entryKey(one), one])), [pack]);
  const words = [...entries.keys()];

  const [label] = useState(newId);
  const [earliest] = useState(today);
  const [title, setTitle] = useState(pack.name);
  const [chosen, choose] = useState(words.slice(0, MAX_HOMEWORK_WORDS));
  const [wanted, want] = useState<Way[]>([isQuiz(pack) ? 'quiz' : 'spell']);
  const [supports, setSupports] = useState(pack.supports ?? {});
  const [due, setDue] = useState('');
  const [classId, setClassId] = useState<string | null>(null);

  const { language, hintLanguage, anyAccents, capitalsCount } = pack;
  const kept = [...entries.values()].filter((entry) => chosen.includes(entryKey(entry)));
  const list = { language, hintLanguage, anyAccents, capitalsCount, entries: kept };
  const ways = WAYS.filter((way) => wanted.includes(way) && !whyNot(list, way, i18n));
  const dueAt = due === '' ? null : endOf(dayOfDate(due));
  const fault =
    (kept.length === 0 && t`Choose at least one word.`) ||
    (ways.length === 0 && t`Choose at least one way to play.`) ||
    (due !== '' && !(dayOfDate(due) >= earliest) && t`Choose a due date from today on, or none.`);

  const choices = { label, title: tidy(title) || pack.name, list, ways, supports, dueAt };
  const { asStaff, passcodeDialog } = useStaff();
  const creating = useTask(
    () => (fault ? null : asStaff(() => setHomework(choices, classId))),
    (id) => id && navigate(`/homework/${id}`, { replace: true }),
  );

  return (
    <Panel accent="orange">
      <Form onSubmit={creating.start}>
        <Field label={t`Title`} maxLength={MAX_NAME_LENGTH} value={title} onChange={setTitle} />
        <WordPicker entries={entries} chosen={chosen} onChange={choose} />
        <WaysChoice list={list} ways={ways} onChange={want} />
        <Disclosure title={supportsTitle}>
          <SupportSwitches supports={supports} onChange={setSupports} />
        </Disclosure>
        <Field
          type="date"
          label={t`Due date`}
          detail={t`Optional. Late work still arrives, and is marked late.`}
          min={dateOf(earliest)}
          value={due}
          onChange={setDue}
        />
        <ClassSelect classId={classId} onChange={setClassId} />
        {creating.done && fault && <Message tone="bad">{fault}</Message>}
        <Failure error={creating.error} />
        <Row>
          <Button type="submit" look="primary" accent="green" aria-disabled={creating.busy}>
            {t`Create homework`}
          </Button>
        </Row>
      </Form>
      {passcodeDialog}
    </Panel>
  );
}
