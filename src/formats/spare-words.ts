import type { WordEntry } from '../engine/hints';
import type { Category, Language, Level } from '../engine/settings';
import type { ListChoice } from './word-list';

/** Played when a list cannot be loaded. They have no definitions, so the hint is the first letter. */
const SPARE: Record<Language, Record<Category, Record<Level, string>>> = {
  en: {
    dictionary: {
      easy: 'book moon star',
      medium: 'island riddle lantern',
      hard: 'avalanche labyrinth silhouette',
    },
    animals: {
      easy: 'cat frog horse',
      medium: 'otter penguin giraffe',
      hard: 'armadillo chameleon platypus',
    },
    food: {
      easy: 'apple bread milk',
      medium: 'pancake pumpkin coconut',
      hard: 'artichoke cinnamon pistachio',
    },
    transport: {
      easy: 'bus boat train',
      medium: 'canoe subway glider',
      hard: 'catamaran gondola monorail',
    },
    science: {
      easy: 'magnet seed planet',
      medium: 'comet fossil gravity',
      hard: 'molecule nebula prism',
    },
    geography: {
      easy: 'beach river hill',
      medium: 'canyon glacier oasis',
      hard: 'peninsula plateau tundra',
    },
    sports: {
      easy: 'ball swim team',
      medium: 'chess karate trophy',
      hard: 'badminton javelin triathlon',
    },
  },
  es: {
    dictionary: {
      easy: 'casa libro árbol',
      medium: 'tesoro cabaña museo',
      hard: 'acertijo mosaico silueta',
    },
    animals: {
      easy: 'gato rana araña',
      medium: 'ardilla cigüeña canguro',
      hard: 'armadillo colibrí libélula',
    },
    food: {
      easy: 'pan queso piña',
      medium: 'calabaza canela lenteja',
      hard: 'alcachofa azafrán vainilla',
    },
    transport: {
      easy: 'tren barco avión',
      medium: 'canoa tranvía velero',
      hard: 'carabela góndola teleférico',
    },
    science: {
      easy: 'luna imán semilla',
      medium: 'cometa fósil gravedad',
      hard: 'molécula nebulosa prisma',
    },
    geography: {
      easy: 'playa río montaña',
      medium: 'cascada glaciar oasis',
      hard: 'península meseta tundra',
    },
    sports: {
      easy: 'pelota nadar equipo',
      medium: 'ajedrez raqueta trofeo',
      hard: 'bádminton jabalina triatlón',
    },
  },
};

export function spareWords({ language, category, level }: ListChoice): WordEntry[] {
  return SPARE[language][category][level].split(' ').map((word) => ({ word, hints: [] }));
}
