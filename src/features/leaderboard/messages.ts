import { en as classmates } from '../../games/classmates/messages';
import { en as wakeUp } from '../../games/wake-up/messages';
import { en as words } from '../../games/words/messages';
import { messagesHook } from '../../shared/i18n/translation';
import { en as scores } from '../../shared/scores/messages';
import { en as staff } from '../../shared/staff/messages';

/** The boards are named in each game's own words. */
export const useMessages = messagesHook({
  ...words,
  ...classmates,
  ...wakeUp,
  ...staff,
  ...scores,
});

export type Messages = ReturnType<typeof useMessages>;
