// A tube is bent from path data, so even the simple shapes have to be paths.

export function ring(x: number, y: number, r: number): string {
  return `M${x} ${y - r}a${r} ${r} 0 0 0 0 ${2 * r}a${r} ${r} 0 0 0 0 ${-2 * r}Z`;
}

export function box(x: number, y: number, width: number, height: number, r: number): string {
  const [w, h, arc] = [width - 2 * r, height - 2 * r, `a${r} ${r} 0 0 1`];
  return `M${x + r} ${y}h${w}${arc} ${r} ${r}v${h}${arc} ${-r} ${r}h${-w}${arc} ${-r} ${-r}v${-h}${arc} ${r} ${-r}Z`;
}
