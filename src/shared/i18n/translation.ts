import { createContext, use } from 'react';
import { en, type CoreMessages } from './messages';

/** Every table of one language. Null is English, which comes with each screen's code. */
export type Translation = CoreMessages | null;

export const TranslationContext = createContext<Translation>(null);

/** Makes the hook of a `messages.ts`: the core tables and these, in the player's language. */
export function messagesHook<Own extends object>(own: Own): () => CoreMessages & Own {
  const english = { ...en, ...own };
  return function useTables() {
    // Each `messages.es.ts` has the type of its `messages.ts`, and a test sees that none is missing.
    return (use(TranslationContext) as typeof english | null) ?? english;
  };
}

export const useMessages = messagesHook({});
