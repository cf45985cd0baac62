// Scans the change from an old release of a package to a new one. It removes much, and works, so
// whatever `deletions` finds in it deserves a look. Usage: npm run bench:scan-upgrades
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fetchPackage } from './packages.js';
import { scan } from './project.js';

const UPGRADES = [
  ['express@4.18.2', 'express@5.3.0'],
  ['axios@0.27.2', 'axios@1.23.0'],
  ['eslint@8.57.0', 'eslint@10.17.0'],
  ['@tanstack/query-core@4.36.1', '@tanstack/query-core@5.108.9'],
  ['flask==2.2.5', 'flask==3.1.3'],
  ['pytest==7.4.4', 'pytest==9.1.1'],
];

const rows: Record<string, { files: number; failing: number }> = {};
for (const [old, current] of UPGRADES) {
  const dir = mkdtempSync(join(tmpdir(), 'loopseal-upgrade-'));
  cpSync(fetchPackage(current), dir, {
    recursive: true,
    filter: (path) => !path.endsWith('/.git'),
  });
  cpSync(join(fetchPackage(old), '.git'), join(dir, '.git'), { recursive: true });
  const { files, findings } = scan(dir, '--checks', 'deletions');
  const failing = findings.filter(({ advisory }) => !advisory);
  for (const { path, line, message } of failing) {
    console.log(`${current}: ${path}:${line} ${message}`);
  }
  rows[`${old} to ${current}`] = { files: files.total, failing: failing.length };
  rmSync(dir, { recursive: true });
}
console.table(rows);
