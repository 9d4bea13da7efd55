import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { withAbsence, type Turns } from '@/engine/classmates/turns';
import { shownName, type Person } from '@/engine/people/people';
import type { ChangeTurns } from '@/records/classes/turns';
import { Switch } from '@/shared/forms/switch';
import { Button } from '@/shared/ui/button';
import { Dialog } from '@/shared/ui/dialog';
import { Aside } from '@/shared/ui/layout';

interface RegisterProps {
  people: Person[];
  turns: Turns;
  changeTurns: ChangeTurns;
  onClose: () => void;
}

export function AbsenceDialog({
  people,
  turns,
  changeTurns,
  onClose,
}: RegisterProps): ReactElement {
  const { t } = useLingui();
  return (
    <Dialog title={t`Who is away?`} onClose={onClose}>
      <Aside icon="calendar">{t`They are left out for today, and keep their turn.`}</Aside>
      <div>
        {people.map((person) => (
          <Switch
            key={person.id}
            label={shownName(person)}
            on={turns.absent.includes(person.id)}
            onChange={(away) => changeTurns((now) => withAbsence(now, person.id, away))}
          />
        ))}
      </div>
      <Button look="primary" accent="green" onClick={onClose}>
        {t`Done`}
      </Button>
    </Dialog>
  );
}
