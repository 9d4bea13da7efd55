import { useState, type ReactElement } from 'react';
import { Button } from '../ui/button';
import { copyText } from './clipboard';
import { useMessages } from './messages';

export function CopyButton({ label, text }: { label: string; text: string }): ReactElement {
  const t = useMessages();
  const [last, setLast] = useState<{ text: string; copied: boolean } | null>(null);
  const copy = async (): Promise<void> => setLast({ text, copied: await copyText(text) });
  return (
    <>
      <Button icon="copy" onClick={() => void copy()}>
        {label}
      </Button>
      <span role="status">
        {last?.text === text && (last.copied ? t.sharing.copied : t.sharing.notCopied)}
      </span>
    </>
  );
}
