/**
 * Runs in the page. Puts in place of its styles what the oldest supported browsers make of them,
 * or puts its own back. What those lack is spelt so that Chromium does not know it either.
 */
export async function setOldCss(isOld) {
  const NEW_CSS = /(\d)(dvh|cq[whimnax]+)\b|color-mix|:has\(|subgrid|container(?=[-:\s(])/g;
  async function aged(own) {
    const css = own.href ? await (await fetch(own.href)).text() : own.ownerNode.textContent;
    return new CSSStyleSheet().replace(css.replace(NEW_CSS, (it) => it.replace(/[a-z]/, 'x')));
  }
  const sheets = [...document.styleSheets];
  document.adoptedStyleSheets = isOld
    ? await Promise.all(sheets.map((sheet) => (sheet.aged ??= aged(sheet))))
    : [];
  for (const sheet of sheets) sheet.disabled = isOld;
}
