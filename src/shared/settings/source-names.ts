import { msg } from '@lingui/core/macro';

export const SOURCE_NAMES = {
  dictionary: msg`Dictionary`,
  pack: msg`Word packs`,
  notebook: msg`Notebook`,
  daily: msg`Daily word`,
  challenge: msg`Challenge`,
  animals: msg`Animals`,
  food: msg`Food`,
  transport: msg`Transport`,
  science: msg`Science`,
  geography: msg`Geography`,
  sports: msg`Sports`,
  nature: msg`Nature`,
  body: msg`The body`,
  school: msg`School`,
  music: msg`Music`,
};
