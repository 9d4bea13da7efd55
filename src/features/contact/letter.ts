export const KINDS = ['message', 'review'] as const;
export const RATINGS = [1, 2, 3, 4, 5] as const;
/** Far inside the 50 kB that EmailJS takes. */
export const MAX_MESSAGE = 5000;

export interface Letter {
  kind: (typeof KINDS)[number];
  name: string;
  email: string;
  message: string;
  rating: number | null;
}

export type Fault = 'name' | 'email' | 'message' | 'rating';

export const BLANK_LETTER: Letter = {
  kind: 'message',
  name: '',
  email: '',
  message: '',
  rating: null,
};

/** A review needs no reply, so its stars are enough. */
export function faultsOf({ kind, name, email, message, rating }: Letter): Fault[] {
  const review = kind === 'review';
  const faults: (Fault | false)[] = [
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
}: Letter): Record<string, string> {
  const stars = kind === 'review' ? String(rating) : '';
  return { kind, name: name.trim(), email: email.trim(), message: message.trim(), rating: stars };
}
