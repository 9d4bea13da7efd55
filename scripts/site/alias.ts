import { resolve } from 'node:path';

/** `@/shared/ui/button` is `src/shared/ui/button`. `tsconfig.json` says the same. */
export const ALIAS = { '@': resolve('src') };
