import { msg } from '@lingui/core/macro';

export const ROOM_REFUSAL_TEXTS = {
  'no-answer': msg`The server did not answer. Check the connection and try again.`,
  'bad-request': msg`The server did not understand that. Reload the page and try again.`,
  'too-many-requests': msg`Too fast! Wait a moment and try again.`,
  'server-error': msg`Something went wrong on the server. Try again.`,
  'server-full': msg`The server is full. Try again later.`,
  'staff-only': msg`Hosting a room needs the staff passcode.`,
  'no-such-room': msg`No room has that code. Check it and try again.`,
  'room-locked': msg`The host has locked this room.`,
  'room-full': msg`This room is full.`,
  'game-over': msg`This game is over. If another one starts, press Join again.`,
  'name-taken': msg`Someone here has that nickname. Choose another.`,
  'rude-name': msg`That name is not allowed here. Choose another.`,
  removed: msg`The host has removed you from the room.`,
  'room-ended': msg`This room has closed.`,
  'server-restarted': msg`The server was restarted, and this room is gone. Ask the host for a new code.`,
  'opened-elsewhere': msg`Your place is now open in another tab.`,
  'not-allowed': msg`That cannot be done from here.`,
};
