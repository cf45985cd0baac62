import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { launchBrowser } from '../../scripts/browser.js';

let browser: Browser;
const faults: string[] = [];

beforeAll(async () => void (browser = await launchBrowser()));
afterAll(() => browser.close());
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  expect(faults.splice(0)).toEqual([]);
});

/** Opens a page. The test fails if it throws, breaks its content policy or asks anyone else for anything. */
export async function visit(url: string, options?: BrowserContextOptions) {
  const page = await browser.newPage(options);
  const home = url.startsWith('file:') ? url : new URL(url).origin;
  page.setDefaultTimeout(60_000);
  page.on('pageerror', (error) => faults.push(String(error)));
  page.on('console', (note) => /Security Policy/.test(note.text()) && faults.push(note.text()));
  page.on('request', (request) => request.url().startsWith(home) || faults.push(request.url()));
  await page.goto(url);
  return page;
}

export const section = (page: Page, name: string) => page.getByRole('region', { name });

export const awaitVerdict = (page: Page, status: string) =>
  page.getByRole('heading', { level: 1 }).getByText(status, { exact: true }).waitFor();
