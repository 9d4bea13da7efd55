import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { Button } from '@/shared/ui/button';

/** Whether it was copied. A page at a plain-http address has only the older way. */
async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelecting(text);
  }
}

function copyBySelecting(text: string): boolean {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement('textarea'), { value: text, readOnly: true });
  field.className = 'visually-hidden';
  // Outside an open dialog, nothing can be selected.
  (focused?.closest('dialog') ?? document.body).append(field);
  field.select();
  const copied = document.execCommand('copy');
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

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
