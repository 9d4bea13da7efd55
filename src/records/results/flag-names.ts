import { msg } from '@lingui/core/macro';

export const FLAG_NAMES = {
  late: msg`Late`,
  'too-early': msg`Dated before it was set`,
  'marks-missing': msg`Marks missing`,
  'old-slip': msg`Replaced slip`,
};
