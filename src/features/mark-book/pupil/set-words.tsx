import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { setOwnHomework } from '@/records/homework/own-homework';
import { Failure } from '@/shared/forms/failure';
import { useTask } from '@/shared/forms/task';
import { asStaff } from '@/shared/staff/as-staff';
import { Button } from '@/shared/ui/button';
import { Aside } from '@/shared/ui/layout';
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
  const setting = useTask(
    // A title leaves the device, so it does not hold her name.
    () => asStaff(() => setOwnHomework(classId, personId, sources, t`Words to practise`)),
    (id) => navigate(`/homework/${id}`),
  );
  return (
    <>
      {words > 0 && (
        <Button icon="pencil" aria-disabled={setting.busy} onClick={setting.start}>
          {t`Set ${plural(words, { one: '# word', other: '# words' })} as homework`}
        </Button>
      )}
      {words < missed.length && (
        <Aside>{t`Homework takes words that were missed in homework, in one language.`}</Aside>
      )}
      <Failure error={setting.error} />
    </>
  );
}
