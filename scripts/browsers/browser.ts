import { mkdirSync, writeFileSync } from 'node:fs';
import { By, until, type WebDriver, type WebElement } from 'selenium-webdriver';

const PATIENCE_MS = 30_000;
/** Long enough for a screen's entrance to end. */
const SETTLE_MS = 1200;

export interface Browser {
  driver: WebDriver;
  find: (css: string) => Promise<WebElement>;
  has: (css: string) => Promise<boolean>;
  /** Clicks the button, link or label with this name. */
  press: (name: string) => Promise<void>;
  field: (label: string) => Promise<WebElement>;
  /** Saves a picture, and fails if the page scrolls sideways or a game's control is out of sight. */
  look: (name: string) => Promise<void>;
}

const HIDDEN_CONTROLS = `
  const page = document.documentElement;
  const hidden = [...document.querySelectorAll('[data-layout=game] :is(button, a, input)')].filter((control) => {
    const { width, height, right, bottom } = control.getBoundingClientRect();
    return !width || !height || right > innerWidth + 1 || bottom > innerHeight + 1;
  });
  return page.scrollWidth > innerWidth ? ['the page'] : hidden.map((control) => control.outerHTML);`;

/** Gives the page this size, and saves its pictures in the folder `pictures`. */
export async function browserOf(
  driver: WebDriver,
  [width, height]: [number, number],
  pictures: string,
): Promise<Browser> {
  const frame = await driver.executeScript<number>('return outerHeight - innerHeight');
  await driver
    .manage()
    .window()
    .setRect({ width, height: height + frame });
  mkdirSync(pictures, { recursive: true });

  const locate = (by: By): Promise<WebElement> =>
    driver.wait(until.elementLocated(by), PATIENCE_MS);
  return {
    driver,
    find: (css) => locate(By.css(css)),
    has: async (css) => (await driver.findElements(By.css(css))).length > 0,
    async press(name) {
      const named = `[normalize-space()="${name}" or @aria-label="${name}"]`;
      const control = `//*[self::button or self::a or self::label]${named}`;
      await (await locate(By.xpath(control))).click();
    },
    field: (label) => locate(By.xpath(`//*[@id=//label[normalize-space()="${label}"]/@for]`)),
    async look(name) {
      await driver.sleep(SETTLE_MS);
      writeFileSync(`${pictures}/${width}-${name}.png`, await driver.takeScreenshot(), 'base64');
      const hidden = await driver.executeScript<string[]>(HIDDEN_CONTROLS);
      if (hidden.length > 0) throw new Error(`Out of sight in ${name}: ${hidden.join()}`);
    },
  };
}
