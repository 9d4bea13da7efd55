import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { Button } from '@/shared/ui/button';
import { copyText } from './clipboard';

export function CopyButton({ label, text }: { label: string; text: string }): ReactElement {
  const { t } = useLingui();
  const [last, setLast] = useState<{ text: string; copied: boolean } | null>(null);
  const copy = async (): Promise<void> => setLast({ text, copied: await copyText(text) });
  return (
    <>
      <Button icon="copy" onClick={() => void copy()}>
        {label}
      </Button>
      <span role="status">
        {last?.text === text &&
          (last.copied
            ? t`Copied.`
            : t`This browser would not copy it. Select the text and copy it yourself.`)}
      </span>
    </>
  );
}
