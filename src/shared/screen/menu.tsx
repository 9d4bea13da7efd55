import { useState, type ReactElement } from 'react';
import { useMessages } from '../i18n/translation';
import { IconButton } from '../ui/button';
import { lazyPart } from './lazy';
import type { MenuContents } from './menu-sheet';

export interface MenuProps extends MenuContents {
  onOpen?: () => void;
}

const MenuSheet = lazyPart(async () => (await import('./menu-sheet')).MenuSheet);

export function Menu({ onOpen, ...contents }: MenuProps): ReactElement {
  const t = useMessages();
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton
        icon={open ? 'close' : 'menu'}
        label={t.menu.title}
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
