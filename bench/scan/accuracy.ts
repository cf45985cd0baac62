// Scans every file of well-known packages, then plants faults in them. Needs npm and micromamba.
// Usage: tsx bench/scan/accuracy.ts [main|second|third]
import { chooseFaults, FAULTS } from './faults.js';
import { fetchPackage, SETS } from './packages.js';
import { run, scan } from './project.js';

const CHECKS = ['--checks', 'syntax,secrets,imports,deletions'];
const FAULTS_OF_EACH_KIND = 5;

function scanUntouched(name: string, dir: string) {
  const { files, findings, checks } = scan(dir, '--all', ...CHECKS);
  const failing = findings.filter(({ advisory }) => !advisory);
  const unread = new Set(
    checks.flatMap(({ incomplete }) =>
      incomplete.items.map(({ path, reason }) => `${path} ${reason}`),
    ),
  );
  for (const { path, line, message } of failing) console.log(`${name}: ${path}:${line} ${message}`);
  for (const omission of unread) console.log(`${name}: incomplete: ${omission}`);
  return { files: files.total, failing: failing.length, incomplete: unread.size };
}

function scanPlanted(name: string, dir: string) {
  const paths = run(dir, 'git', 'ls-files')
    .split('\n')
    .filter((path) => /(?<!\.d|\.min)\.(js|ts|py)$/.test(path));
  const tally = { planted: 0, found: 0 };
  for (const kind of Object.keys(FAULTS)) {
    const faults = chooseFaults(dir, paths, kind, FAULTS_OF_EACH_KIND);
    for (const { plant } of faults) plant();
    const { findings } = scan(dir, ...CHECKS);
    run(dir, 'git', 'reset', '-q', '--hard');
    for (const { check, path, damaged } of faults) {
      tally.planted++;
      if (findings.some((one) => one.check === check && one.path === path && !one.advisory)) {
        tally.found++;
      } else console.log(`${name}: missed ${kind} in ${damaged}, expected at ${path}`);
    }
  }
  return tally;
}

const rows: Record<string, Record<string, number>> = {};
const total: Record<string, number> = {};
for (const name of SETS[process.argv[2] ?? 'main']) {
  const dir = fetchPackage(name);
  run(dir, 'git', 'reset', '-q', '--hard');
  rows[name] = { ...scanUntouched(name, dir), ...scanPlanted(name, dir) };
  for (const [key, count] of Object.entries(rows[name])) total[key] = (total[key] ?? 0) + count;
}
console.table({ ...rows, total });
