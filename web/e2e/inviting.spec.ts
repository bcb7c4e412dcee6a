import { arrive, hostParty, join, start } from './support/party';
import { button } from './support/solo';
import { expect, expectAccessible, test } from './support/test';

test.use({ timeScale: 1 });

test.describe('on a laptop', () => {
  test.use({ serverFlags: ['--lan-address', '127.0.0.2'] });

  test('no QR code shows until phones can reach it', async ({ page: host, newDevice }) => {
    await hostParty(host);
    const qr = host.getByRole('img', { name: /^QR code/ });
    await expect(host.getByText('the link opens only on this computer')).toBeVisible();
    await expect(qr).toBeHidden();
    await expectAccessible(host);

    await button(host, 'Let phones on this Wi-Fi join').click();
    await expect(host.getByText('people on the same Wi-Fi')).toBeVisible();
    const link = await host.getByLabel('Link to the party').inputValue();
    expect(link).toMatch(/^http:\/\/127\.0\.0\.2:\d+\/[A-Z]{5}$/);
    await expect(qr).toHaveAccessibleName(`QR code for ${link}`);
    await host.getByText('No phone has connected yet').click();
    await expect(host.getByText('Guest Wi-Fi.')).toBeVisible();
    await arrive(newDevice(), link, 'Rosa');
    await expect(host.getByRole('checkbox', { name: 'Rosa' })).toBeChecked();
    await expect(host.getByText('No phone has connected yet')).toBeHidden();
  });

  test('a borrowed address is never passed off as lasting', async ({ page: host }) => {
    await hostParty(host);
    const link = host.getByLabel('Link to the party');
    await button(host, 'Invite friends far away').click();
    await expect(host.getByRole('dialog')).toContainText('Cloudflare');
    await expectAccessible(host);
    await button(host, 'Get an address for tonight').click();
    await expect(link).toHaveValue(/^https:\/\/three-fair-dice.trycloudflare.com\/[A-Z]{5}$/);
    await button(host, 'Save my link').click();
    await expect(host.getByRole('dialog')).toContainText('The link works only tonight');
    await host.keyboard.press('Escape');
    await button(host, 'Take it off the internet').click();
    await button(host, 'Yes, take it off').click();
    await expect(link).toHaveValue(/^http:\/\/127.0.0.1/);
  });

  test('a phone whose socket never opens is told what to try', async ({ page, newDevice }) => {
    const [link, guest] = [await hostParty(page), await newDevice()];
    await guest.routeWebSocket(/socket$/, (socket) => socket.close());
    await guest.goto(link);
    await expect(guest.getByText('Safari sometimes cannot reach a laptop')).toBeVisible();
  });
});

test.describe('over plain HTTP', () => {
  test.use({ serverFlags: ['--public-url', 'http://bunco.test'] });

  test('hosting, copying the link, joining and playing all work', async ({
    page: host,
    server,
    newDevice,
  }) => {
    const link = await hostParty(host, server.url.replace('127.0.0.1', 'bunco.test'));
    expect(await host.evaluate(() => [isSecureContext, 'clipboard' in navigator])).toEqual([
      false,
      false,
    ]);
    await button(host, 'Copy link').click();
    await host.getByLabel('Your name').press('ControlOrMeta+V');
    await expect(host.getByLabel('Your name')).toHaveValue(
      `http://bunco.test${new URL(link).pathname}`,
    );

    await join(host, 'Ann');
    const rosa = await arrive(newDevice(), link, 'Rosa');
    await start(host);
    await expect(button(host, /^Roll$|’s turn$/)).toBeVisible();
    await button((await button(host, 'Roll').isVisible()) ? host : rosa, 'Roll').click();
    await expect(rosa.getByRole('log').getByRole('listitem')).toHaveCount(1);
  });
});

test('the party waits while the host is away sending the link', async ({ page, newDevice }) => {
  const link = await hostParty(page);
  await page.goto('about:blank');
  await arrive(newDevice(), link, 'Rosa');

  await page.goto('/host');
  await expect(page.getByRole('heading', { name: 'Your parties' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: link.slice(-5) }).click();
  await expect(page.getByRole('checkbox', { name: 'Rosa' })).toBeChecked();
  await expect(page).toHaveURL(link);
});

test.describe('on a phone, with its browser’s bars showing', () => {
  test.use({
    serverFlags: ['--public-url', 'https://bunco.example.org'],
    viewport: { width: 390, height: 664 },
  });

  test('the invitation and the host’s own name are in sight together', async ({ page: host }) => {
    await hostParty(host);
    await expect(host.getByRole('img', { name: /^QR code/ })).toBeInViewport({ ratio: 1 });
    const [name, dock] = await Promise.all(
      [host.getByLabel('Your name'), button(host, 'Start')].map((it) =>
        it.evaluate((element) => element.getBoundingClientRect().toJSON()),
      ),
    );
    expect(name.bottom).toBeLessThan(dock.top);
    await expect(host.getByRole('link', { name: 'Open the big screen' })).toHaveCount(1);
  });
});
