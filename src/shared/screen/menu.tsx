import { useState, type ReactElement, type ReactNode } from 'react';
import { useCoreMessages } from '../i18n/core-messages';
import { ButtonLink, IconButton } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Disclosure } from '../ui/disclosure';
import { BoardTable } from './board-table';
import { DisplaySettings, SoundSettings } from './shared-settings';

export interface MenuProps {
  help?: ReactNode;
  /** The game's own settings, shown before those that all games share. */
  settings?: ReactNode;
  board?: { id: string; name: string };
  onOpen?: () => void;
}

const ROWS_IN_MENU = 10;

export function Menu({ help, settings, board, onOpen }: MenuProps): ReactElement {
  const t = useCoreMessages();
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
