/** Build-time settings. `.env.example` explains each; an empty one counts as not set. */

const text = (value: unknown): string => (typeof value === 'string' ? value.trim() : '');

export const config = {
  /** The path that the site is served under, with a slash at each end. */
  base: import.meta.env.BASE_URL,
  wordsApiKey: text(import.meta.env.VITE_WORDSAPI_KEY),
  emailJs: {
    serviceId: text(import.meta.env.VITE_EMAILJS_SERVICE_ID),
    templateId: text(import.meta.env.VITE_EMAILJS_TEMPLATE_ID),
    publicKey: text(import.meta.env.VITE_EMAILJS_PUBLIC_KEY),
  },
  contactEmail: text(import.meta.env.VITE_CONTACT_EMAIL),
  socialLinks: text(import.meta.env.VITE_SOCIAL_LINKS),
  publicUrl: text(import.meta.env.VITE_PUBLIC_URL),
};

export const canSendEmail = Object.values(config.emailJs).every(Boolean);
