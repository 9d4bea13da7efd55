import { useEffect, useEffectEvent, useRef } from 'react';

/** Calls back when a value changes, but not for the value that it had on mounting. */
export function useOnChange<T>(value: T, onChange: (value: T) => void): void {
  const previous = useRef(value);
  const changed = useEffectEvent(onChange);
  useEffect(() => {
    if (previous.current !== value) changed(value);
    previous.current = value;
  }, [value]);
}
