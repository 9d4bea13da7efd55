import { useLingui } from '@lingui/react/macro';

export function useColourNames(): { skin: string[]; colour: string[]; shirt: string[] } {
  const { t } = useLingui();
  return {
    skin: [
      t`Very light`,
      t({ context: 'skin', message: `Light` }),
      t`Medium light`,
      t({ context: 'skin', message: `Medium` }),
      t`Medium dark`,
      t`Dark`,
    ],
    colour: [
      t`Black`,
      t`Dark brown`,
      t`Light brown`,
      t`Ginger`,
      t`Blond`,
      t`Pink`,
      t`Teal`,
      t`Blue`,
    ],
    shirt: [t`Blue`, t`Green`, t`Yellow`, t`Orange`, t`Red`, t`Pink`, t`Violet`],
  };
}
