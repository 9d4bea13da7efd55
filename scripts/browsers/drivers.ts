import { join } from 'node:path';
import { Builder, Capabilities, WebDriver } from 'selenium-webdriver';
import { Options, ServiceBuilder } from 'selenium-webdriver/firefox.js';
import { Executor, HttpClient } from 'selenium-webdriver/http';
import { DriverService } from 'selenium-webdriver/remote';

/** `folder` holds geckodriver and FirefoxApp, as conda-forge installs them. */
export async function startFirefox(folder: string): Promise<WebDriver> {
  const options = new Options()
    .setBinary(join(folder, 'FirefoxApp/firefox'))
    .addArguments('-headless');
  return new Builder()
    .forBrowser('firefox')
    .setFirefoxOptions(options)
    .setFirefoxService(new ServiceBuilder(join(folder, 'geckodriver')))
    .build();
}

/** WebKitGTK's MiniBrowser. It has no headless mode, so it needs a display. */
export async function startWebKit(): Promise<WebDriver> {
  const service = new DriverService.Builder('WebKitWebDriver').setLoopback(true).build();
  const executor = new Executor(new HttpClient(await service.start()));
  return WebDriver.createSession(executor, new Capabilities(), () => service.kill());
}
