import { msg } from '@lingui/core/macro';

export const GRADE_NAMES = {
  first: msg`Right first time`,
  later: msg`Right in the end`,
  'not-yet': msg`Not yet`,
};
