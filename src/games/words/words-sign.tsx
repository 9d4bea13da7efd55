import type { ReactElement } from 'react';
import { Tube } from '@/shared/ui/signs/tube';

export function WordsSign(): ReactElement {
  return (
    <svg aria-hidden viewBox="0 0 200 140" width="100%" height="100%">
      <Tube hue="cyan" width={5.5} d="M52 77a18 20 0 1 0 0 30M146 72h36m-18 0v40" />
      <Tube hue="cyan" d="M18 127h38M144 127h38" />
      <Tube hue="pink" d="M81 127h38" />
      <Tube hue="cyan" width={3.5} d="M90 93h20m-16 9h12" />
      <Tube hue="yellow" solid d="M89 84c0-13-16-16-16-33a27 26 0 0 1 54 0c0 17-16 20-16 33Z" />
      <Tube hue="text" width={2.6} d="M91 46v4m18-4v4M92 59q8 9 16 0" />
      <Tube hue="cyan" width={3.2} d="M100 14V7M74 23l-7-8m59 8 7-8M61 44l-12-3m90 3 12-3" />
    </svg>
  );
}
