import { msg } from '@lingui/core/macro';

export const STUDENT_NAMES = [
  msg`Zuri`,
  msg`Finn`,
  msg`Amina`,
  msg`Mateo`,
  msg`Elsa`,
  msg`Kofi`,
  msg`Mei`,
  msg`Oliver`,
  msg`Priya`,
  msg`Nico`,
];
