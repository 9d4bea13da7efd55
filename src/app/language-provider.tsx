import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useLayoutEffect, type ReactElement, type ReactNode } from 'react';
import { en } from '../i18n/en';
import { loadMessages, MessagesContext } from '../i18n/messages';
import { languageOf, useSettings } from '../state/settings';

/** English is built in. Another language is fetched first, and English stands in if that fails. */
export function LanguageProvider({ children }: { children: ReactNode }): ReactElement | null {
  const language = useSettings(languageOf);
  const { data: messages = en, isPending } = useQuery({
    queryKey: ['messages', language],
    queryFn: loadMessages[language],
    initialData: language === en.language ? en : undefined,
    placeholderData: keepPreviousData,
    structuralSharing: false,
  });

  useLayoutEffect(() => void (document.documentElement.lang = messages.language), [messages]);

  return isPending ? null : <MessagesContext value={messages}>{children}</MessagesContext>;
}
