/** What the oldest supported browsers lack, each spelt so that Chromium does not know it either. */
const NEW_CSS = /(\d)(dvh|cq[whimnax]+)\b|color-mix|:has\(|subgrid|container(?=[-:\s(])/g;

/** The page must be opened with `bypassCSP`, as its own styles are changed. */
export function withOldCss(page) {
  return page.route(
    ({ pathname }) => !/\.(?!css$)\w+$|^\/(api|socket\.io)\//.test(pathname),
    async (route) => {
      const response = await route.fetch();
      const body = (await response.text()).replace(NEW_CSS, (found) => found.replace(/[a-z]/, 'x'));
      await route.fulfill({ response, body });
    },
  );
}
