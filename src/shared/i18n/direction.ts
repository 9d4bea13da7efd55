export type Direction = 'ltr' | 'rtl';

/** The blocks from Hebrew to Arabic, and the mark that stands for a letter of theirs. */
const RIGHT_TO_LEFT = /[\u0590-\u08FF\u200F]/;

export const directionOf = (text: string): Direction => (RIGHT_TO_LEFT.test(text) ? 'rtl' : 'ltr');

/** What `<bdi>` does, in plain text: it keeps its own direction, and does not disturb its neighbours. */
export const isolate = (text: string): string => text && `\u2068${text}\u2069`;

/** For text that leaves the page, as other programs may show these marks or trip on them. */
export const withoutIsolates = (text: string): string => text.replace(/[\u2066-\u2069]/g, '');

/** For texts that will share a line. */
export function isolateMixed(texts: string[]): string[] {
  return texts.length > 1 && directionOf(texts.join('')) === 'rtl' ? texts.map(isolate) : texts;
}

/** Those parts that are there, on one line, each in its own direction. */
export function joinParts(parts: (string | false | null | undefined)[]): string {
  return isolateMixed(parts.flatMap((part) => part || [])).join(' · ');
}

const MIRRORED_KEYS: Partial<Record<string, string>> = {
  ArrowLeft: 'ArrowRight',
  ArrowRight: 'ArrowLeft',
};

/** The key that makes the same move through a layout from left to right. */
export function logicalKey({ key, target }: { key: string; target: EventTarget }): string {
  const isMirrored = getComputedStyle(target as Element).direction === 'rtl';
  return (isMirrored && MIRRORED_KEYS[key]) || key;
}
