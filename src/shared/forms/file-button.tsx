import { useRef, type ReactElement } from 'react';
import { Button } from '@/shared/ui/button';

interface FileButtonProps {
  label: string;
  accept: string;
  multiple?: boolean;
  onFiles: (files: [File, ...File[]]) => void;
}

export function FileButton({ label, onFiles, ...options }: FileButtonProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon="upload" onClick={() => input.current?.click()}>
        {label}
      </Button>
      <input
        ref={input}
        hidden
        type="file"
        {...options}
        onChange={({ target }) => {
          const [first, ...others] = target.files ?? [];
          if (first) onFiles([first, ...others]);
          // So that choosing the same file again is a change.
          target.value = '';
        }}
      />
    </>
  );
}
