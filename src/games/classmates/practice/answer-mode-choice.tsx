import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Choices } from '@/shared/forms/choices';
import { useAloud } from './use-plans';

const WAY_NAMES = { typed: msg`Type it`, aloud: msg`Say it aloud` };

const WAYS = ['aloud', 'typed'] as const;

export function AnswerModeChoice(): ReactElement {
  const { t } = useLingui();
  const [aloud, setAloud] = useAloud();
  return (
    <Choices
      label={t`How you answer`}
      options={WAYS}
      nameOf={(way) => t(WAY_NAMES[way])}
      value={aloud ? 'aloud' : 'typed'}
      onChange={(way) => setAloud(way === 'aloud')}
    />
  );
}
