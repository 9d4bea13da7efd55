import * as v from 'valibot';
import { LANGUAGES } from '../engine/languages';
import { CATEGORIES, LEVELS } from '../engine/settings';

export const language = v.picklist(LANGUAGES);
export const level = v.picklist(LEVELS);
export const category = v.picklist(CATEGORIES);
export const listChoice = { language, category, level };
