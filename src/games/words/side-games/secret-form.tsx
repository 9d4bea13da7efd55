import { useState, type ReactElement } from 'react';
import { givesAway } from '../../engine/hints';
import type { Language } from '../../engine/languages';
import { characters, hasLettersToGuess } from '../../engine/letters';
import { tidy } from '../../engine/people';
import type { Secret } from '../../engine/turn';
import { MAX_ENTRY_LENGTH, MAX_HINT_LENGTH } from '../../formats/pack-record';
import { useMessages } from '../../i18n/messages';
import { useSettings, wordLanguageOf } from '../../state/settings';
import { Button } from '../../ui/button';
import { Switch } from '../../ui/choices';
import { Field } from '../../ui/field';
import { Form } from '../../ui/form';
import { LanguageChoice } from '../../widgets/shared-settings';

interface SecretFormProps {
  submitLabel: string;
  /** Others are watching, so the word is typed as dots. */
  masked?: boolean;
  onSecret: (secret: Secret) => void;
  onEdit?: () => void;
}

/** A word and a hint for someone else to guess. */
export function SecretForm({
  submitLabel,
  masked = false,
  onSecret,
  onEdit,
}: SecretFormProps): ReactElement {
  const { challenge: t, words } = useMessages();
  const usual = useSettings(wordLanguageOf);
  const [typed, setTyped] = useState<{ word: string; hint: string; language?: Language }>({
    word: '',
    hint: '',
  });
  const { language = usual } = typed;
  const [shown, setShown] = useState(!masked);
  const [tried, setTried] = useState(false);

  const [word, hint] = [tidy(typed.word), tidy(typed.hint)];
  const wordFault = !hasLettersToGuess(word, language)
    ? t.noLetters
    : characters(word).length > MAX_ENTRY_LENGTH
      ? t.tooLong
      : null;
  const hintFault = !wordFault && givesAway(hint, word) ? t.givesAway : null;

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
        label={t.word}
        type={shown ? 'text' : 'password'}
        autoCapitalize="off"
        value={typed.word}
        onChange={(text) => edit({ word: text })}
        error={tried ? wordFault : null}
      />
      {masked && <Switch label={t.showTyping} on={shown} onChange={setShown} />}
      <Field
        label={t.hint}
        detail={t.hintDetail}
        maxLength={MAX_HINT_LENGTH}
        value={typed.hint}
        onChange={(text) => edit({ hint: text })}
        error={tried ? hintFault : null}
      />
      {!masked && (
        <LanguageChoice
          label={words.language}
          value={language}
          onChange={(chosen) => edit({ language: chosen })}
        />
      )}
      <Button type="submit" look="primary">
        {submitLabel}
      </Button>
    </Form>
  );
}
