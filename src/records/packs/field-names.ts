import { useLingui } from '@lingui/react/macro';

export function useFieldNames(): {
  word: string;
  hint: string;
  also: string;
  sentence: string;
  picture: string;
} {
  const { t } = useLingui();
  return {
    word: t`word`,
    hint: t`hint`,
    also: t`also`,
    sentence: t`sentence`,
    picture: t`emoji`,
  };
}
