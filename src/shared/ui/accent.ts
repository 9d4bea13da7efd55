/** The neon colours. `data-accent` gives one to an element and all that it holds. */
export type Accent = 'cyan' | 'pink' | 'yellow' | 'green' | 'violet' | 'orange' | 'red';
