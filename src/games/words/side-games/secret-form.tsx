import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import type { LanguageTag } from '@/engine/languages';
import { characters, hasLettersToGuess, tidy } from '@/engine/letters';
import { givesAway } from '@/engine/rounds/hints';
import type { HintedWord } from '@/engine/rounds/turn';
import { MAX_TYPED_LENGTH } from '@/engine/study/cards';
import { MAX_HINT_LENGTH } from '@/engine/study/entry-schema';
import { likelyLanguage } from '@/records/packs/any-language';
import { LanguageSelect } from '@/records/packs/language-select';
import { Field } from '@/shared/forms/field';
import { Form } from '@/shared/forms/form';
import { Switch } from '@/shared/forms/switch';
import { useSettings, wordLanguageOf } from '@/shared/settings/settings';
import { Button } from '@/shared/ui/button';

interface SecretFormProps {
  submitLabel: string;
  /** Others are watching, so the word is typed as dots. */
  masked?: boolean;
  onSecret: (secret: HintedWord) => void;
  onEdit?: () => void;
}

/** A word and a hint for someone else to guess. */
export function SecretForm({
  submitLabel,
  masked = false,
  onSecret,
  onEdit,
}: SecretFormProps): ReactElement {
  const { t } = useLingui();
  const usual = useSettings(wordLanguageOf);
  const [typed, setTyped] = useState<{ word: string; hint: string; language?: LanguageTag }>({
    word: '',
    hint: '',
  });
  const { language = likelyLanguage(typed.word.match(/\p{L}+/gu) ?? [], usual) } = typed;
  const [shown, setShown] = useState(!masked);
  const [tried, setTried] = useState(false);

  const [word, hint] = [tidy(typed.word), tidy(typed.hint)];
  const wordFault = !hasLettersToGuess(word, language)
    ? /\p{L}/u.test(word)
      ? t`Hangman has no keys for this word. It plays Latin, Greek and Cyrillic letters: check the language below.`
      : t`Type a word with at least one letter.`
    : characters(word).length > MAX_TYPED_LENGTH
      ? t`It can be 60 characters at most.`
      : null;
  const hintFault =
    !wordFault && givesAway(hint, word) ? t`The hint has the word in it. Try another.` : null;

  function edit(change: Partial<typeof typed>): void {
    setTyped({ ...typed, ...change });
    onEdit?.();
  }

  function submit(): void {
    setTried(true);
    if (!wordFault && !hintFault) onSecret({ word, hint: hint || null, language });
  }

  return (
    <Form onSubmit={submit}>
      <Field
        label={t`Word`}
        type={shown ? 'text' : 'password'}
        dir="auto"
        autoCapitalize="off"
        value={typed.word}
        onChange={(text) => edit({ word: text })}
        error={tried ? wordFault : null}
      />
      {masked && <Switch label={t`Show what I type`} on={shown} onChange={setShown} />}
      <Field
        label={t`Hint`}
        dir="auto"
        detail={t`Optional.`}
        maxLength={MAX_HINT_LENGTH}
        value={typed.hint}
        onChange={(text) => edit({ hint: text })}
        error={tried ? hintFault : null}
      />
      <LanguageSelect
        label={t`Language of the words`}
        value={language}
        onChange={(chosen) => edit({ language: chosen })}
      />
      <Button type="submit" look="primary">
        {submitLabel}
      </Button>
    </Form>
  );
}
