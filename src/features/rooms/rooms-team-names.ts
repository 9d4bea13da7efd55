import { msg } from '@lingui/core/macro';

export const ROOMS_TEAM_NAMES = [msg`Comets`, msg`Dragons`, msg`Lions`, msg`Robots`];
