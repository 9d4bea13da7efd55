export const INK = 'var(--ink)';
export const PAPER = 'var(--paper)';
export const RIM = 'var(--rim)';
export const MOUTH = 'var(--mouth)';
export const TONGUE = 'var(--tongue)';
export const WOOD = 'var(--wood)';
export const DARK_WOOD = 'var(--wood-dark)';

export const CYAN = 'var(--paint-cyan)';
export const PINK = 'var(--paint-pink)';
export const YELLOW = 'var(--paint-yellow)';
export const GREEN = 'var(--paint-green)';
export const VIOLET = 'var(--paint-violet)';
export const ORANGE = 'var(--paint-orange)';
export const RED = 'var(--paint-red)';
