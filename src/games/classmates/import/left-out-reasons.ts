import { msg } from '@lingui/core/macro';

export const LEFT_OUT_PERSON_REASONS = {
  'no-name': msg`there is no name.`,
  'not-a-person': msg`this does not look like a person.`,
  'test-account': msg`a test or preview account.`,
  deleted: msg`marked as deleted or gone.`,
  staff: msg`a teacher or an organiser.`,
  duplicate: msg`the same name with the same ID or e-mail, so taken once.`,
  'name-too-long': msg`a name can be 80 characters at most.`,
  removed: msg`you took them out of this class before.`,
  'by-you': msg`you left them out.`,
};
