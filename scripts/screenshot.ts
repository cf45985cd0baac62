// Redraws docs/images/report.png from a real run of the demo project, with scripted agents.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchBrowser } from './browser.js';

const bundle = resolve(process.env.LOOPSEAL_BUNDLE ?? 'dist/index.js');
const folder = mkdtempSync(join(tmpdir(), 'loopseal-screenshot-'));
const [cwd, file] = [join(folder, 'project'), join(folder, 'report.html')];
const browser = await launchBrowser();
try {
  for (const from of ['templates/demo', 'scripts/screenshot']) {
    cpSync(from, cwd, { recursive: true });
  }
  for (const args of [['run'], ['report', '--html', file]]) {
    execFileSync(process.execPath, [bundle, ...args, '--state-dir', '../state'], { cwd });
  }

  const page = await browser.newPage({
    viewport: { width: 1120, height: 800 },
    deviceScaleFactor: 1.5,
  });
  await page.goto(pathToFileURL(file).href);
  const { y = 0, height = 0 } = (await page.getByLabel('The change').boundingBox()) ?? {};
  const clip = { x: 0, y: 0, width: 1120, height: y + height + 13 };
  await page.screenshot({ path: 'docs/images/report.png', fullPage: true, clip });
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
