import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Choices } from '@/shared/forms/choices';
import { useAloud } from './use-plans';

export function AnswerModeChoice(): ReactElement {
  const { t } = useLingui();
  const [aloud, setAloud] = useAloud();
  return (
    <Choices
      label={t`How you answer`}
      options={['aloud', 'typed']}
      nameOf={(way) => (way === 'aloud' ? t`Say it aloud` : t`Type it`)}
      value={aloud ? 'aloud' : 'typed'}
      onChange={(way) => setAloud(way === 'aloud')}
    />
  );
}
