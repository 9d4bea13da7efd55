import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { IconButton } from '@/shared/ui/button';
import { lazyPart } from './lazy';

const LanguageDialog = lazyPart(async () => (await import('./menu-sheet')).LanguageDialog);

/** The menu's choice of language, one press from the home screen. */
export function LanguageButton(): ReactElement {
  const { t } = useLingui();
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton
        icon="globe"
        label={t`Language`}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      />
      {open && <LanguageDialog onClose={() => setOpen(false)} />}
    </>
  );
}
