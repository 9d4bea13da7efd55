/** Keeps the prerendered page up until the returned function is called. */
export async function holdScripts(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/*.js', (route) => released.then(() => route.continue()));
  return release;
}

/** React listens to its root as it begins, and draws nothing until a later task. */
export function pressWhileRendering(page) {
  return page.addInitScript(() => {
    const listen = Element.prototype.addEventListener;
    Element.prototype.addEventListener = function (type, ...rest) {
      if (this.id === 'root' && type === 'click') this.querySelector('[data-early]').click();
      listen.call(this, type, ...rest);
    };
  });
}
