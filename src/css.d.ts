import 'react';

declare module 'react' {
  /** Lets a `style` prop set custom properties. */
  interface CSSProperties {
    [property: `--${string}`]: string | number;
  }
}
