import { use } from 'react';
import { TranslationContext } from './core-messages';
import { en, type Messages } from './en/all';

export function useMessages(): Messages {
  return use(TranslationContext) ?? en;
}
