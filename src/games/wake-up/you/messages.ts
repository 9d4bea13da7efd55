import { grammarOf } from '../../../shared/i18n/grammar';
import { messagesHook } from '../../../shared/i18n/translation';
import { en as wakeUp } from '../messages';

const { count, list } = grammarOf('en');

export const en = {
  student: {
    parts: {
      skin: 'Skin',
      hair: 'Hair',
      colour: 'Hair or scarf colour',
      shirt: 'Shirt',
      glasses: 'Glasses',
      hat: 'Hat',
      pet: 'Pet',
    },
    /** In the order of their choices. */
    colours: {
      skin: ['Very light', 'Light', 'Medium light', 'Medium', 'Medium dark', 'Dark'],
      colour: ['Black', 'Dark brown', 'Light brown', 'Ginger', 'Blond', 'Pink', 'Teal', 'Blue'],
      shirt: ['Blue', 'Green', 'Yellow', 'Orange', 'Red', 'Pink', 'Violet'],
    },
    choices: {
      none: 'None',
      puffs: 'Puffs',
      spiky: 'Spiky',
      scarf: 'Headscarf',
      cap: 'Short, with a cap',
      bunches: 'Bunches',
      afro: 'Afro',
      bob: 'Bob',
      quiff: 'Quiff',
      bun: 'Bun',
      curls: 'Curls',
      round: 'Round glasses',
      sunglasses: 'Sunglasses',
      starry: 'Star glasses',
      party: 'Party hat',
      ears: 'Cat ears',
      beret: 'Beret',
      flowers: 'Flowers',
      pirate: 'Pirate hat',
      wizard: 'Wizard hat',
      graduate: 'Graduation cap',
      space: 'Space helmet',
      crown: 'Crown',
      duck: 'Duck',
      frog: 'Frog',
      cat: 'Cat',
      dragon: 'Dragon',
    },
    locked: (name: string, stars: number): string =>
      `${name}, opens at ${count(stars, 'star', 'stars')}`,
    stars: (stars: number): string => `You have ${count(stars, 'star', 'stars')}.`,
    next: (name: string, stars: number): string => `Next: ${name}, at ${stars}.`,
    allOpen: 'Everything is open!',
    opened: 'New look:',
    several: list,
  },
};

export const useMessages = messagesHook({ ...wakeUp, ...en });
