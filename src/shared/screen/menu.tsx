import { useLingui } from '@lingui/react/macro';
import { useRef, useState, type ReactElement } from 'react';
import { useOnChange } from '@/shared/play/on-change';
import { IconButton } from '@/shared/ui/button';
import { lazyPart } from './lazy';
import type { MenuContents } from './menu-sheet';

export interface MenuProps extends MenuContents {
  onOpen?: () => void;
}

const MenuSheet = lazyPart(async () => (await import('./menu-sheet')).MenuSheet);

export function Menu({ onOpen, ...contents }: MenuProps): ReactElement {
  const { t } = useLingui();
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  // The sheet cannot hand the focus back itself, as a pause may take it before the sheet has come.
  useOnChange(open, () => open || button.current?.focus());
  return (
    <>
      <IconButton
        ref={button}
        icon={open ? 'close' : 'menu'}
        label={t`Menu`}
        aria-haspopup="dialog"
        aria-expanded={open}
        onClick={() => {
          onOpen?.();
          setOpen(true);
        }}
      />
      {open && <MenuSheet {...contents} onClose={() => setOpen(false)} />}
    </>
  );
}
