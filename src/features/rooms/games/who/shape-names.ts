import { msg } from '@lingui/core/macro';

export const SHAPE_NAMES = {
  triangle: msg`Triangle`,
  circle: msg`Circle`,
  square: msg`Square`,
  star: msg`Star`,
};
