import { msg } from '@lingui/core/macro';

export const LEFT_OUT_REASONS = {
  setting: msg`it looks like a setting of the file`,
  header: msg`it looks like the names of columns`,
  heading: msg`it looks like a heading or an instruction`,
  total: msg`it looks like a total`,
  joined: msg`it was joined to the hint above`,
  'no-word': msg`it has no letter to guess`,
  'too-long': msg`it is longer than 60 characters`,
  'hint-too-long': msg`its hint or sentence is longer than 300 characters`,
  repeated: msg`it is already in the list`,
};
