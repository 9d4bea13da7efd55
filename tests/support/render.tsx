import { setupI18n } from '@lingui/core';
import { I18nProvider } from '@lingui/react';
import { QueryClientProvider } from '@tanstack/react-query';
import * as library from '@testing-library/react';
import { queryClient } from '@/shared/browser/query-client';
import './dom';

const i18n = setupI18n({ locale: 'en', messages: { en: {} } });
const wrapper = ({ children }) => (
  <QueryClientProvider client={queryClient}>
    <I18nProvider i18n={i18n}>{children}</I18nProvider>
  </QueryClientProvider>
);

export const render = (ui) => library.render(ui, { wrapper });
export const renderHook = (hook) => library.renderHook(hook, { wrapper });
