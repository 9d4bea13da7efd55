export const ranked = {
  start: 'Ranked game',
  rule: 'Only a Ranked game goes on the shared board. It is played in one sitting, with the clock on.',
  leave: 'Leave the ranked game',
  noTicket: 'The server did not answer, so a ranked game cannot start.',
  serverFault: 'The server cannot keep scores just now. Your connection is fine.',
  rudeName: 'That name is not allowed here. Choose another.',
  whose: 'Scores from',
  places: { device: 'This device', shared: 'Everyone' },
  when: 'Period',
  periods: { today: 'Today', week: 'This week', all: 'All time' },
  refresh: 'Refresh',
  deliveries: {
    sent: 'It is on the shared board!',
    waiting: 'Not on the shared board yet. It will be sent as soon as the server can take it.',
    'too-fast': 'The shared board refused it: the game was faster than a person can play.',
    refused: 'The shared board refused it: the server could not check this game.',
  },
};
