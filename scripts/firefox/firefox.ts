import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Builder, By, until, type WebDriver, type WebElement } from 'selenium-webdriver';
import { Options, ServiceBuilder } from 'selenium-webdriver/firefox.js';

const PATIENCE_MS = 20_000;
export const PICTURES = 'test-results/firefox';

export interface Firefox {
  driver: WebDriver;
  find: (css: string) => Promise<WebElement>;
  /** Clicks the button or link with this name. */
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

/** `folder` holds geckodriver and FirefoxApp, as conda-forge installs them. */
export async function openFirefox(folder: string, width: number, height: number): Promise<Firefox> {
  const options = new Options()
    .setBinary(join(folder, 'FirefoxApp/firefox'))
    .addArguments('-headless');
  const driver = await new Builder()
    .forBrowser('firefox')
    .setFirefoxOptions(options)
    .setFirefoxService(new ServiceBuilder(join(folder, 'geckodriver')))
    .build();
  const frame = await driver.executeScript<number>('return outerHeight - innerHeight');
  await driver
    .manage()
    .window()
    .setRect({ width, height: height + frame });
  mkdirSync(PICTURES, { recursive: true });

  const locate = (by: By): Promise<WebElement> =>
    driver.wait(until.elementLocated(by), PATIENCE_MS);
  return {
    driver,
    find: (css) => locate(By.css(css)),
    press: async (name) =>
      (
        await locate(
          By.xpath(
            `//*[self::button or self::a][normalize-space()="${name}" or @aria-label="${name}"]`,
          ),
        )
      ).click(),
    field: (label) => locate(By.xpath(`//*[@id=//label[normalize-space()="${label}"]/@for]`)),
    async look(name) {
      await driver.sleep(1200);
      writeFileSync(`${PICTURES}/${width}-${name}.png`, await driver.takeScreenshot(), 'base64');
      const hidden = await driver.executeScript<string[]>(HIDDEN_CONTROLS);
      if (hidden.length > 0) throw new Error(`Out of sight in ${name}: ${hidden.join()}`);
    },
  };
}
