import { messagesHook } from '../../../shared/i18n/translation';
import { en as classmates } from '../messages';

export const en = {
  turns: {
    asked: 'Asked',
    ready: 'Everyone gets a turn before anyone gets two.',
    nobody: 'There is nobody here to ask.',
    undo: 'Undo',
    notHere: 'Not here',
    away: (people: number): string => (people === 0 ? 'Who is away?' : `Away today: ${people}`),
    whoIsAway: 'Who is away?',
    onlyToday: 'They are left out for today, and keep their turn.',
    rules: [
      'Everyone is picked once before anyone is picked twice.',
      'The next lesson carries on where this one stops.',
      'Not here marks the person on screen as away today, and picks another.',
      'Undo takes back the last pick, and that person keeps their turn.',
      'Whoever was away for a whole round goes first when they are back.',
    ],
  },
};

export const useMessages = messagesHook({ ...classmates, ...en });
