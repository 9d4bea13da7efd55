import { msg } from '@lingui/core/macro';

export const NAME_FAULTS = {
  blank: msg({ context: 'someone else’s name', message: `Type a name first.` }),
  'too-long': msg`A name can be 80 characters at most.`,
};
