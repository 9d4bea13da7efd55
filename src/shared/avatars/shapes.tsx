import type { ReactElement } from 'react';
import { INK } from './palette';

/** An ellipse as path data, so that several can share one element. */
export function oval(x: number, y: number, rx: number, ry = rx): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;
}

export function sparkle(x: number, y: number, r: number): string {
  const bend = `Q${x} ${y}`;
  return `M${x} ${y - r}${bend} ${x + r} ${y}${bend} ${x} ${y + r}${bend} ${x - r} ${y}${bend} ${x} ${y - r}Z`;
}

/** `inner` is how far out the notches are, as a share of the radius. */
export function star(x: number, y: number, r: number, points = 5, inner = 0.6): string {
  const corners = Array.from({ length: 2 * points }, (_, at) => {
    const [radius, angle] = [at % 2 ? r * inner : r, (at * Math.PI) / points];
    return `${(x + radius * Math.sin(angle)).toFixed(1)} ${(y - radius * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join(' ')}Z`;
}

/** One outlined shape of a drawing that is kept as data. */
export interface Piece {
  d: string;
  fill: string;
}

export function Pieces({ of = [] }: { of: readonly Piece[] | undefined }): ReactElement {
  return (
    <>
      {of.map(({ d, fill }) => (
        <path key={d} d={d} fill={fill} />
      ))}
    </>
  );
}

export function Stroke(props: { d: string; colour?: string; width?: number }): ReactElement {
  return <path d={props.d} fill="none" stroke={props.colour} strokeWidth={props.width} />;
}

/** A flat colour with no outline. */
export function Patch(props: { d: string; fill: string; opacity?: number }): ReactElement {
  return <path d={props.d} fill={props.fill} opacity={props.opacity} stroke="none" />;
}

/** A thick line with an outline of its own: a pencil, a handle, a window frame. */
export function NeonStroke(props: { d: string; colour: string; width: number }): ReactElement {
  return (
    <>
      <Stroke d={props.d} colour={INK} width={props.width + 3.2} />
      <Stroke d={props.d} colour={props.colour} width={props.width} />
    </>
  );
}

/** Drawn from the shoulder. The outline starts late, so that it joins the shirt without a seam. */
export function Sleeve(props: { d: string; colour: string; width: number }): ReactElement {
  return (
    <>
      <path
        d={props.d}
        fill="none"
        strokeWidth={props.width + 3.2}
        strokeDasharray={999}
        strokeDashoffset={-5}
      />
      <Stroke d={props.d} colour={props.colour} width={props.width} />
    </>
  );
}
