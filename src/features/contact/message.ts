import * as v from 'valibot';
import { count } from '@/protocol/schemas';
import { optionalText } from '@/shared/storage/save-format';

export const MESSAGE_KINDS = ['message', 'review'] as const;
export const RATINGS = [1, 2, 3, 4, 5] as const;
/** Far inside the 50 kB that EmailJS takes. */
export const MAX_MESSAGE = 5000;

export const messageSchema = v.object({
  kind: v.fallback(v.picklist(MESSAGE_KINDS), 'message'),
  name: optionalText,
  email: optionalText,
  message: optionalText,
  rating: v.fallback(v.nullable(count), null),
});

export type ContactMessage = v.InferOutput<typeof messageSchema>;
export type ContactFault = 'name' | 'email' | 'message' | 'rating';

export const BLANK_MESSAGE = v.parse(messageSchema, {});

/** A review needs no reply, so its stars are enough. */
export function faultsOf({ kind, name, email, message, rating }: ContactMessage): ContactFault[] {
  const review = kind === 'review';
  const faults: (ContactFault | false)[] = [
    review && rating === null && 'rating',
    !review && name.trim() === '' && 'name',
    !(review && email.trim() === '') && !/^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(email.trim()) && 'email',
    !review && message.trim() === '' && 'message',
  ];
  return faults.filter((fault) => fault !== false);
}

/** The variables that the owner's EmailJS template can use. */
export function templateFields(letter: ContactMessage): Record<string, string> {
  const { kind, name, email, message, rating } = letter;
  const stars = kind === 'review' ? String(rating) : '';
  return { kind, name: name.trim(), email: email.trim(), message: message.trim(), rating: stars };
}
