import { io } from 'socket.io-client';
import { en } from '../../support/messages';
import { button } from './actions';

export const choose = (page, name) => page.getByRole('radio', { name, exact: true }).check();

export const allowTyping = (page, t = en) =>
  page.getByRole('switch', { name: t('Made-up nicknames only') }).uncheck();

/** From the form, after making these choices, for players who type their names. Gives the code. */
export async function hostRoom(page, choices = [], t = en) {
  for (const name of choices) await choose(page, name);
  await allowTyping(page, t);
  await button(page, t('Host a room')).click();
  return page.getByTestId('room-code').textContent();
}

export async function withTool(page, name, t = en) {
  await button(page, t('Teacher’s tools')).click();
  await page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
}

export async function endGame(page, t = en) {
  await withTool(page, t('End the game'), t);
  await button(page, t('Yes, end it')).click();
}

/** A host or a player with no browser. It lasts as long as the page does. */
export async function bot(page, event, request) {
  const socket = io(new URL(page.url()).origin, {
    transports: ['websocket'],
    forceNew: true,
    auth: { page: 'bot', dial: 1 },
  });
  page.on('close', () => socket.close());
  const self = {
    async ask(name, message) {
      const reply = await socket.emitWithAck(name, message);
      if (!reply.ok) throw new Error(reply.reason);
      self.view = reply.view;
      return reply;
    },
    play: (move) => self.ask('play', { number: self.view.number, ...move }),
  };
  socket.on('view', (view) => (self.view = view));
  self.code = (await self.ask(event, request)).seat.code;
  return self;
}

export async function crowd(page, code, nicknames) {
  const bots = [];
  for (const nickname of nicknames)
    bots.push(await bot(page, 'join', { code, nickname, language: 'en' }));
  return bots;
}
