import { msg } from '@lingui/core/macro';

export const FIGURE_NAMES = { gallows: msg`Gallows`, balloons: msg`Balloons`, robot: msg`Robot` };
