import { useState, type ReactElement, type ReactNode } from 'react';
import { useMessages } from '../i18n/translation';
import { BoardTable } from '../scores/board-table';
import { DisplaySettings, SoundSettings } from '../settings/setting-controls';
import { ButtonLink, IconButton } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Disclosure } from '../ui/disclosure';

export interface MenuProps {
  help?: ReactNode;
  /** The game's own settings, shown before those that all games share. */
  settings?: ReactNode;
  board?: { id: string; name: string };
  onOpen?: () => void;
}

const ROWS_IN_MENU = 10;

export function Menu({ help, settings, board, onOpen }: MenuProps): ReactElement {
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
      {open && (
        <Dialog shape="sheet" title={t.menu.title} onClose={() => setOpen(false)}>
          {help && <Disclosure title={t.menu.help}>{help}</Disclosure>}
          {board && (
            <Disclosure title={t.scores.title}>
              <h3>{board.name}</h3>
              <BoardTable board={board.id} caption={board.name} limit={ROWS_IN_MENU} />
              <ButtonLink to={`/leaderboard?board=${board.id}`} icon="trophy">
                {t.scores.allBoards}
              </ButtonLink>
            </Disclosure>
          )}
          <Disclosure title={t.menu.settings} open>
            {settings}
            <SoundSettings />
            <DisplaySettings />
          </Disclosure>
        </Dialog>
      )}
    </>
  );
}
