const SCALES = ['1', '0.9', '0.8', '0.7', '0.6', '0.5'];

/** A ref for a box that nobody can scroll from their seat. It lowers `--fit` until all is in sight. */
export function shrinkToFit(box: HTMLElement | null): (() => void) | undefined {
  if (!box) return;
  const fit = (): void => {
    for (const scale of SCALES) {
      box.style.setProperty('--fit', scale);
      if (box.scrollHeight <= box.clientHeight) return;
    }
  };
  const observer = new ResizeObserver(() => {
    fit();
    void document.fonts.ready.then(fit);
  });
  observer.observe(box, { box: 'border-box' });
  return () => observer.disconnect();
}
