import { msg } from '@lingui/core/macro';

export const COLUMN_MEANING_NAMES = {
  ignore: msg`Not used or kept`,
  whole: msg`Whole name`,
  given: msg`Given name`,
  family: msg`Family name`,
  preferred: msg`Preferred name`,
  nickname: msg`Nickname`,
  note: msg`How to say it`,
  pronouns: msg`Pronouns`,
  username: msg`Username`,
  email: msg`E-mail (only to match)`,
  id: msg({ context: 'column of a list', message: `ID` }),
  group: msg`Group`,
  role: msg`Role`,
  status: msg`Status`,
  photo: msg`Photo file`,
};
