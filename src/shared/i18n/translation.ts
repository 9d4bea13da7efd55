import { createContext, use } from 'react';
import type { Language } from '../engine/languages';
import type { Messages } from './en/all';
import { core, type CoreMessages } from './en/core';

/** Null is English, which is built in. */
export type Translation = Messages | null;

const TRANSLATIONS = import.meta.glob<Messages>('./*/translation.ts', { import: 'translation' });

export async function loadTranslation(language: Language): Promise<Translation> {
  return (await TRANSLATIONS[`./${language}/translation.ts`]?.()) ?? null;
}

export const TranslationContext = createContext<Translation>(null);

/** For what the home screen and Words show, so that they load no other English. */
export function useCoreMessages(): CoreMessages {
  return use(TranslationContext) ?? core;
}
