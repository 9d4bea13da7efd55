/** Runs in the page. Waits for fonts, for a new layout, and for every animation that will end. */
export async function settle() {
  await document.fonts.ready;
  await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
  await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
}
