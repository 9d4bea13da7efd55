import { createContext, use } from 'react';
import type { Language } from '../engine/settings';
import type { Messages } from './en';
import { core, type CoreMessages } from './en/core';

/** Null is English, which is built in. */
export type Translation = Messages | null;

export const loadTranslation: Record<Language, () => Promise<Translation>> = {
  en: () => Promise.resolve(null),
  es: async () => (await import('./es')).es,
};

export const TranslationContext = createContext<Translation>(null);

/** For what the home screen and Words show, so that they load no other English. */
export function useCoreMessages(): CoreMessages {
  return use(TranslationContext) ?? core;
}
