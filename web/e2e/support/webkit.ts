import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { Builder, By, error, type WebDriver, type WebElement } from 'selenium-webdriver';
import { clickAsKeys, expect, test as base } from './test';

const PATIENCE_MS = 45_000;

/** A window of WebKitGTK, Safari's engine. Playwright can drive only its own patched build. */
export class WebKit {
  constructor(
    readonly driver: WebDriver,
    readonly home: string,
    readonly timeScale: number,
  ) {}

  async openHome(): Promise<void> {
    await this.driver.get(this.home);
    const scale = JSON.stringify({ version: 1, value: this.timeScale });
    await this.driver.executeScript(
      'localStorage.setItem("bunco.time-scale", arguments[0])',
      scale,
    );
    await this.driver.executeScript(clickAsKeys);
  }

  async reload(): Promise<void> {
    await this.driver.navigate().refresh();
    await this.driver.executeScript(clickAsKeys);
  }

  /** Does `act` to the first match, once there is one that allows it. */
  async use(xpath: string, act: (element: WebElement) => Promise<void>): Promise<void> {
    const attempt = async (): Promise<boolean> => {
      try {
        await act(await this.driver.findElement(By.xpath(xpath)));
        return true;
      } catch (fault) {
        const early = [
          error.NoSuchElementError,
          error.StaleElementReferenceError,
          error.ElementClickInterceptedError,
          error.ElementNotInteractableError,
        ];
        if (early.some((kind) => fault instanceof kind)) return false;
        throw fault;
      }
    };
    await this.driver.wait(attempt, PATIENCE_MS, `Nothing to use at ${xpath}`);
  }

  click(xpath: string): Promise<void> {
    return this.use(xpath, async (element) => {
      // Clear of the bars that stick to the top and bottom.
      await this.driver.executeScript('arguments[0].scrollIntoView({ block: "center" })', element);
      await element.click();
    });
  }

  /** Presses each button, link or label in turn, by how its name starts. */
  async press(...names: string[]): Promise<void> {
    for (const name of names) {
      const isControl = 'self::button or self::a or self::label';
      const isFree = 'not(@disabled or @aria-disabled="true" or ancestor::*[@inert])';
      const isNamed = `@aria-label="${name}" or starts-with(normalize-space(), "${name}")`;
      await this.click(`//*[${isControl}][${isFree}][${isNamed}]`);
    }
  }

  text(selector = 'body'): Promise<string> {
    const script = 'return document.querySelector(arguments[0])?.innerText ?? ""';
    return this.driver.executeScript(script, selector);
  }

  async expectText(text: string | RegExp, selector?: string): Promise<void> {
    await expect.poll(() => this.text(selector), { timeout: PATIENCE_MS }).toMatch(text);
  }
}

/** The driver cannot choose a port and say which. */
async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

export const test = base.extend<{ webkit: WebKit }>({
  webkit: async ({ baseURL, timeScale }, use, info) => {
    const port = await freePort();
    const url = `http://127.0.0.1:${port}`;
    // In a group of its own, so that the display and the browser can be ended with it.
    const child = spawn(
      'xvfb-run',
      ['-a', 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`],
      {
        detached: true,
        stdio: 'ignore',
        // Without a graphics card, drawing directly is cheaper than imitating one.
        env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
      },
    );
    try {
      await expect(() => fetch(`${url}/status`)).toPass({ timeout: PATIENCE_MS });
      const driver = await new Builder()
        .disableEnvironmentOverrides()
        .usingServer(url)
        .withCapabilities({ browserName: 'MiniBrowser' })
        .build();
      const webkit = new WebKit(driver, baseURL ?? '', timeScale);
      await use(webkit);
      if (info.status !== info.expectedStatus)
        await info.attach('page', { body: await webkit.text() });
      await driver.quit();
    } finally {
      if (child.pid) process.kill(-child.pid);
    }
  },
});
