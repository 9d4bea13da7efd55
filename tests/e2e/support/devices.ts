export const devices = {
  /** Opens an address on a device of its own. */
  device: async ({ browser, faults }, provide) => {
    const pages = [];
    await provide(async (address) => {
      const page = await browser.newPage();
      pages.push(page);
      page.on('pageerror', ({ stack }) => faults.push(stack));
      await page.goto(address);
      return page;
    });
    await Promise.all(pages.map((page) => page.close()));
  },
};
