import { msg } from '@lingui/core/macro';

export const VOICE_TEXTS = {
  nameVoiceId: {
    title: msg`Spoken name`,
    detail: msg`Optional. Say the name, so that others learn how.`,
    play: msg`Hear the name`,
    remove: msg`Remove the spoken name`,
  },
  greetingId: {
    title: msg`Greeting`,
    detail: msg`Optional. Say hello, but not the name. Players guess who it is.`,
    play: msg`Hear the greeting`,
    remove: msg`Remove the greeting`,
  },
};
