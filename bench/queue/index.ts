// Runs a queue of 100 scripted items and one of 1,000 through the bundle, with real git and processes.
// Usage: tsx bench/queue/index.ts
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const BUNDLE = resolve(process.env.LOOPSEAL_BUNDLE ?? 'dist/index.js');
const MAX_TIME_RATIO = 12;
/** Room for an item's loop and its result, and not for anything of its run. */
const MAX_KB_AN_ITEM = 8;

const LOOPFILE = `name: bench
goal: Write a file.
inputs: { name: { type: string } }
agents: { worker: { adapter: shell, command: 'echo done > "$LOOPSEAL_INPUT_NAME.txt"' } }
graph:
  write: { role: executor, agent: worker }
  test: { role: tester, after: write, run: 'test -f "$LOOPSEAL_INPUT_NAME.txt"' }
rails: { max_iterations: 1, max_cost_usd: 1 }
`;

/** Loaded into the measured process. What is still live after a collection shows a leak best. */
const PROBE = `import { writeFileSync } from 'node:fs';
let heap = 0;
const sample = () => { gc(); heap = Math.max(heap, process.memoryUsage().heapUsed); };
setInterval(sample, 2000).unref();
process.on('exit', () => writeFileSync(process.env.PROBE, JSON.stringify([process.resourceUsage().maxRSS * 1024, heap])));`;

function measure(count: number): { seconds: number; peakMb: number; liveHeapMb: number } {
  const home = mkdtempSync(join(tmpdir(), 'loopseal-bench-'));
  const cwd = join(home, 'project');
  const env = { PATH: process.env.PATH, HOME: home, PROBE: join(home, 'memory') };
  const git = (...args: string[]): unknown =>
    execFileSync('git', ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.com', ...args], {
      cwd,
      env,
    });
  try {
    const queue = Array.from({ length: count }, (_, index) => ({
      inputs: { name: `file-${index}` },
    }));
    mkdirSync(cwd);
    writeFileSync(join(cwd, 'loopseal.yaml'), LOOPFILE);
    writeFileSync(join(cwd, 'queue.yaml'), JSON.stringify({ concurrency: 2, queue }));
    writeFileSync(join(home, 'probe.mjs'), PROBE);
    git('init', '-q', '-b', 'main');
    git('add', '.');
    git('commit', '-qm', 'Start');

    const started = performance.now();
    const args = ['--expose-gc', '--import', join(home, 'probe.mjs'), BUNDLE, 'queue'];
    const { status } = spawnSync(process.execPath, args, { cwd, env, stdio: 'ignore' });
    const seconds = Math.round((performance.now() - started) / 100) / 10;
    if (status !== 0) throw new Error(`Not all ${count} items were verified.`);
    const [peakMb, liveHeapMb] = JSON.parse(readFileSync(env.PROBE, 'utf8')).map((bytes: number) =>
      Math.round(bytes / 2 ** 20),
    );
    return { seconds, peakMb, liveHeapMb };
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}

const [small, large] = [measure(100), measure(1000)];
const time = large.seconds / small.seconds;
const kept = ((large.liveHeapMb - small.liveHeapMb) * 1024) / 900;
console.log(
  `Node ${process.version}, ${cpus().length} × ${cpus()[0].model}, load ${loadavg()[1].toFixed(1)}`,
);
console.table({ '100 items': small, '1,000 items': large });
console.log(
  `Time: ${time.toFixed(1)} times, of at most ${MAX_TIME_RATIO}. Live heap: ${kept.toFixed(1)} KB an item, of at most ${MAX_KB_AN_ITEM}.`,
);
if (time > MAX_TIME_RATIO || kept > MAX_KB_AN_ITEM) process.exitCode = 1;
