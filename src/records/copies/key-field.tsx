import { useLingui } from '@lingui/react/macro';
import type { ComponentProps, ReactElement } from 'react';
import { Field } from '@/shared/forms/field';

/** The name that a browser keeps the key under, among its passwords. */
export const KEY_LOGIN = 'Neon Recess';

/** A real password field, with the user name that password managers look for beside one. */
export function KeyField(props: Omit<ComponentProps<typeof Field>, 'label'>): ReactElement {
  const { t } = useLingui();
  return (
    <>
      <input hidden name="username" autoComplete="username" defaultValue={KEY_LOGIN} />
      <Field
        label={t`Your key`}
        type="password"
        name="password"
        autoCapitalize="off"
        spellCheck={false}
        {...props}
      />
    </>
  );
}
