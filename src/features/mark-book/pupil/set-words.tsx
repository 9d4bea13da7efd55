import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { TaskButton } from '@/shared/forms/task-button';
import { asStaff } from '@/shared/staff/as-staff';
import { Aside } from '@/shared/ui/layout';
import { setOwnHomework } from './own-homework';
import { sourcesOf, type MissedWord } from './words';

interface SetWordsProps {
  classId: string;
  personId: string;
  missed: MissedWord[];
}

/** Sets the words that she still misses as homework for her alone. */
export function SetWords({ classId, personId, missed }: SetWordsProps): ReactElement {
  const { t } = useLingui();
  const [, navigate] = useLocation();
  const sources = sourcesOf(missed);
  const words = sources.length;
  // A title leaves the device, so it does not hold her name.
  const set = (): Promise<string> =>
    setOwnHomework(classId, personId, sources, t`Words to practise`);
  return (
    <>
      {words > 0 && (
        <TaskButton
          icon="pencil"
          work={() => asStaff(set)}
          onDone={(id) => navigate(`/homework/${id}`)}
        >
          {t`Set ${plural(words, { one: '# word', other: '# words' })} as homework`}
        </TaskButton>
      )}
      {words < missed.length && (
        <Aside>{t`Homework takes words that were missed in homework, in one language.`}</Aside>
      )}
    </>
  );
}
