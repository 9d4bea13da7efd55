import { setupI18n } from '@lingui/core';
import { I18nProvider } from '@lingui/react';
import * as library from '@testing-library/react';
import './dom';

const i18n = setupI18n({ locale: 'en', messages: { en: {} } });
const wrapper = ({ children }) => <I18nProvider i18n={i18n}>{children}</I18nProvider>;

export const render = (ui) => library.render(ui, { wrapper });
export const renderHook = (hook) => library.renderHook(hook, { wrapper });
