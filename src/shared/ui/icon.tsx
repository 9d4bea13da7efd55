import type { ReactElement } from 'react';
import styles from './icon.module.css';

const SPEAKER = 'M4 9.5v5h3.5l5 4v-13l-5 4z';

/** Strokes on a 24 by 24 grid. */
const PATHS = {
  back: 'M20 12H5m6-7-7 7 7 7',
  next: 'M4 12h15m-6-7 7 7-7 7',
  home: 'M3 12l9-8 9 8M6 10v10h4v-5h4v5h4V10',
  menu: 'M4 6h16M4 12h16M4 18h16',
  close: 'M6 6l12 12M18 6 6 18',
  check: 'M4 13l5 5L20 6',
  plus: 'M12 5v14M5 12h14',
  play: 'M7 4.5v15l12-7.5z',
  pause: 'M8 5v14m8-14v14',
  retry: 'M5 12a7.5 7.5 0 1 0 2.5-5.5L4 9m0-5v5h5',
  sound: `${SPEAKER}M16 9a4 4 0 0 1 0 6m2.5-9a8 8 0 0 1 0 12`,
  muted: `${SPEAKER}M16.5 9.5l5 5m0-5-5 5`,
  music: 'M9 18V6l10-2v12M9 18a2.5 2.5 0 1 1 0-.1M19 16a2.5 2.5 0 1 1 0-.1',
  bell: 'M5 17h14l-2-3v-4a5 5 0 0 0-10 0v4zm5 3h4',
  bulb: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4',
  heart: 'M12 20C5 15 3 12 3 9a4.6 4.6 0 0 1 9-1 4.6 4.6 0 0 1 9 1c0 3-2 6-9 11z',
  bolt: 'M13 2 5 14h6l-1 8 9-13h-6z',
  star: 'm12 3 2.8 5.9 6.2.8-4.6 4.4 1.2 6.4-5.6-3.2-5.6 3.2 1.2-6.4L3 9.7l6.2-.8z',
  trophy: 'M7 4h10v6a5 5 0 0 1-10 0zm0 2H3q0 5 4 5m10-5h4q0 5-4 5m-5 4v5m-4 0h8',
  expand: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
  shrink: 'M9 4v5H4m16 0h-5V4m0 16v-5h5M4 15h5v5',
  person: 'M12 12a4 4 0 1 0-.1 0M4 21a8 6 0 0 1 16 0',
  camera: 'M3 8h4l2-3h6l2 3h4v11H3zm9 8a3 3 0 1 0-.1 0',
  microphone: 'M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5 11a7 7 0 0 0 14 0m-7 7v3',
  upload: 'M12 16V4M7 9l5-5 5 5M4 16v4h16v-4',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  lock: 'M5 11h14v9H5zm3 0V8a4 4 0 0 1 8 0v3',
  warning: 'M12 3 2 20h20zm0 7v4m0 3v.1',
  mail: 'M3 6h18v12H3zm0 1 9 7 9-7',
  copy: 'M9 9h11v11H9zm-4 6H4V4h11v1',
  link: 'M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1m2 4a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1',
  chat: 'M4 20l1.3-4A8.3 8.3 0 1 1 8 18.7zM9.5 9q.5 4.5 5 5.5',
  facebook: 'M16 4h-2a3.5 3.5 0 0 0-3.5 3.5V21M7 11h8',
  x: 'M4 4h4.5L20 20h-4.5zm15 0-5.5 6.2M5 20l5.5-6.2',
  board: 'M3 5h18v14H3zm9 7a2 2 0 1 0-.1 0M8 17q4-4 8 0',
  letters: 'M3 20h7m4 0h7M3.5 15l3-9 3 9m-5-3h4',
  grid: 'M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 3 2.5 2.5L21 14',
  calendar: 'M4 6h16v14H4zm4-3v4m8-4v4M8 14l3 3 5-6',
  print: 'M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z',
  download: 'M12 4v12m-5-5 5 5 5-5M4 16v4h16v-4',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  share: 'M8 11l8-4M8 13l8 4M6 14a2 2 0 1 0-.1 0M18 8a2 2 0 1 0-.1 0M18 20a2 2 0 1 0-.1 0',
  people:
    'M9 11a3.5 3.5 0 1 0-.1 0M2 20a7 5 0 0 1 14 0M16 4.5a3.3 3.3 0 0 1 0 6.4M19 15.5q3 1.5 3 4.5',
  chart: 'M5 20v-7m7 7V4m7 16V9',
  book: 'M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1v14',
  phone: 'M7 3h10v18H7zm4 15h2',
  globe: 'M12 3a9 9 0 1 0 .1 0M3 12h18M12 3q-8 9 0 18 8-9 0-18',
  folder: 'M3 5h6l2 3h10v11H3z',
} as const;

export type IconName = keyof typeof PATHS;

/** Always decoration: whatever holds it carries the name. */
export function Icon({ name, filled = false }: { name: IconName; filled?: boolean }): ReactElement {
  return (
    <svg
      className={name === 'back' || name === 'next' ? styles.arrow : styles.icon}
      viewBox="0 0 24 24"
      fill={filled ? 'currentColor' : 'none'}
      aria-hidden
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
