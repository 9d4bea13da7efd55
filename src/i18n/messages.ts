import { createContext, use } from 'react';
import type { Language } from '../engine/settings';
import { en, type Messages } from './en';

export const loadMessages: Record<Language, () => Promise<Messages>> = {
  en: () => Promise.resolve(en),
  es: async () => (await import('./es')).es,
};

export const MessagesContext = createContext(en);

export function useMessages(): Messages {
  return use(MessagesContext);
}
