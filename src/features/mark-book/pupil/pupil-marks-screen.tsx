import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { useLocation, useParams } from 'wouter';
import { groupsOf } from '@/engine/people/groups';
import { shownName, type SchoolClass } from '@/engine/people/people';
import { RemovePupil } from '@/records/classes/remove-pupil';
import { WithClass } from '@/records/classes/with-class';
import { Paper } from '@/shared/paper/paper';
import { NotFound } from '@/shared/screen/not-found';
import { Screen } from '@/shared/screen/screen';
import { Row } from '@/shared/ui/layout';
import { DateFields, queryOf, setBetween, useFilter } from '../filter';
import styles from '../grid.module.css';
import { useWorks } from '../use-works';
import { concerns } from '../work';
import { MOST, PupilSheet } from './pupil-sheet';
import { SetWords } from './set-words';
import { wordsOf } from './words';

export function PupilMarksScreen(): ReactElement {
  return <WithClass>{(schoolClass) => <PupilMarks schoolClass={schoolClass} />}</WithClass>;
}

function PupilMarks({ schoolClass }: { schoolClass: SchoolClass }): ReactElement {
  const { t } = useLingui();
  const { personId } = useParams();
  const [, navigate] = useLocation();
  const [now] = useState(Date.now);
  const [filter] = useFilter();
  const all = useWorks(schoolClass.id);
  const back = `/classmates/${schoolClass.id}/marks${queryOf(filter)}`;
  const person = schoolClass.people.find(({ id }) => id === personId);
  if (!person) return <NotFound back={back} detail={t`That pupil is not in this class.`} />;

  const works = setBetween(all, filter.from, filter.to).filter(
    (work) =>
      concerns(work, person.id) && (work.report.createdAt <= now || work.results.has(person.id)),
  );
  const { learnt, missed } = wordsOf(works, person.id);
  const className = [schoolClass.name, ...groupsOf(person)].join(', ');
  return (
    <Screen title={shownName(person)} accent="green" back={back}>
      <div className={styles.filters}>
        <DateFields />
      </div>
      <Paper
        actions={
          <SetWords
            classId={schoolClass.id}
            personId={person.id}
            missed={missed.slice(0, MOST.missed)}
          />
        }
      >
        <PupilSheet {...{ person, className, works, learnt, missed, now }} />
      </Paper>
      <Row>
        <RemovePupil
          {...{ schoolClass, person }}
          onRemoved={() => navigate(back, { replace: true })}
        />
      </Row>
    </Screen>
  );
}
