export const MESSAGE_KINDS = ['message', 'review'] as const;
export const RATINGS = [1, 2, 3, 4, 5] as const;
/** Far inside the 50 kB that EmailJS takes. */
export const MAX_MESSAGE = 5000;

export interface ContactMessage {
  kind: (typeof MESSAGE_KINDS)[number];
  name: string;
  email: string;
  message: string;
  rating: number | null;
}

export type ContactFault = 'name' | 'email' | 'message' | 'rating';

export const BLANK_MESSAGE: ContactMessage = {
  kind: 'message',
  name: '',
  email: '',
  message: '',
  rating: null,
};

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
export function templateFields({
  kind,
  name,
  email,
  message,
  rating,
}: ContactMessage): Record<string, string> {
  const stars = kind === 'review' ? String(rating) : '';
  return { kind, name: name.trim(), email: email.trim(), message: message.trim(), rating: stars };
}
