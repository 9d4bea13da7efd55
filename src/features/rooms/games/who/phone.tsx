import { msg } from '@lingui/core/macro';
import { whoRules } from '@/engine/room/who/who-rules';
import { Countdown } from '@/features/rooms/countdown';
import type { PhoneGame } from '../room-game';
import { withRound } from '../with-round';
import { WhoPlay } from './who-play';

export const whoOnPhone: PhoneGame = {
  rules: whoRules,
  title: msg({ context: 'name of a game', message: `Who is this?` }),
  briefing: msg`Look at the face on the big screen, and press the shape beside the right name.`,
  Countdown: (props) => <Countdown {...props} needsProjector />,
  Phone: withRound(whoRules, WhoPlay),
};
