import type { WordEntry } from '../engine/hints';
import type { Category, Level } from '../engine/settings';
import type { ListChoice } from './word-list';

/** Played when a list cannot be loaded. They have no definitions, so the hint is the first letter. */
const SPARE: Record<Category, Record<Level, string>> = {
  dictionary: {
    easy: 'book moon rain star door hand smile chair',
    medium: 'bridge castle island pocket shadow whisper ladder puzzle',
    hard: 'horizon labyrinth telescope avalanche curiosity orchestra silhouette dialogue',
  },
  animals: {
    easy: 'cat dog frog duck lion horse sheep bear',
    medium: 'otter penguin dolphin giraffe beaver parrot walrus lizard',
    hard: 'armadillo chameleon platypus porcupine salamander albatross mongoose wolverine',
  },
  food: {
    easy: 'apple bread cake milk rice soup egg pizza',
    medium: 'pancake tomato noodle walnut yogurt pumpkin coconut spinach',
    hard: 'artichoke asparagus cinnamon croissant pomegranate pistachio lasagna rhubarb',
  },
  transport: {
    easy: 'bus car boat train truck van ship taxi',
    medium: 'canoe ferry rocket scooter subway tractor glider bicycle',
    hard: 'catamaran gondola hovercraft locomotive monorail limousine rickshaw freighter',
  },
};

export function spareWords({ category, level }: ListChoice): WordEntry[] {
  return SPARE[category][level].split(' ').map((word) => ({ word, hints: [] }));
}
