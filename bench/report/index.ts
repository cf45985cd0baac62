// How long a run of 200 nodes and 50 iterations takes to open. Exits 1 past the target.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser } from 'playwright-core';
import { launchBrowser } from '../../scripts/browser.js';
import { RunFolder } from '../../src/run/store/folder.js';
import { ITERATIONS, NODES, writeLargeRun } from './large-run.js';

const TARGET_MS = 2000;
const ROUNDS = 5;

/** Runs in each page, and notes when the last iteration's steps have been painted. */
const STOPWATCH = `window.opened = new Promise((done) => {
  const look = () => document.querySelectorAll('.step').length === ${NODES}
    ? setTimeout(() => done(performance.now()))
    : requestAnimationFrame(look);
  look();
})`;

/** From the start of navigation, in a new tab. */
async function timeToOpen(browser: Browser, url: string): Promise<number> {
  const page = await browser.newPage();
  await page.addInitScript(STOPWATCH);
  await page.goto(url);
  const ms = await page.evaluate<number>('window.opened');
  await page.close();
  return Math.round(ms);
}

/** With a new server each time, so that nothing has been read already. */
async function timeToOpenLive(browser: Browser): Promise<number> {
  const server = spawn(process.execPath, [...cli, 'ui', '--json'], { cwd });
  try {
    const { url } = JSON.parse(String(await once(server.stdout, 'data')));
    return await timeToOpen(browser, `${url}#/runs/large`);
  } finally {
    server.kill();
  }
}

async function measure(name: string, time: () => Promise<number>): Promise<void> {
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) times.push(await time());
  const median = times.toSorted((a, b) => a - b)[Math.floor(ROUNDS / 2)];
  console.log(`${name}: median ${median} ms, of ${times.join(', ')}`);
  if (median >= TARGET_MS) process.exitCode = 1;
}

const root = mkdtempSync(join(tmpdir(), 'loopseal-bench-'));
const [cwd, stateDir, file] = ['project', 'state', 'report.html'].map((name) => join(root, name));
const cli = [resolve(process.env.LOOPSEAL_BUNDLE ?? 'dist/index.js'), '--state-dir', stateDir];
mkdirSync(cwd);
await writeLargeRun(cwd, RunFolder.of(stateDir, cwd, 'large'));

console.log(
  `${NODES} nodes, ${ITERATIONS} iterations; ${cpus().length} × ${cpus()[0].model}, load ${loadavg()[0]}`,
);
const began = performance.now();
execFileSync(process.execPath, [...cli, 'report', '--html', file], { cwd });
const megabytes = (statSync(file).size / 2 ** 20).toFixed(1);
console.log(`writing the report: ${Math.round(performance.now() - began)} ms, ${megabytes} MB`);

const browser = await launchBrowser();
try {
  await measure('opening the report', () => timeToOpen(browser, pathToFileURL(file).href));
  await measure('opening the run in `ui`', () => timeToOpenLive(browser));
} finally {
  await browser.close();
  rmSync(root, { recursive: true });
}
