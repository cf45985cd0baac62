import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { commitAll, run } from './project.js';

/** `name@version` comes from npm, and `name==version` from conda-forge. */
export const SETS: Record<string, string[]> = {
  main: [
    'express@5.3.0',
    'axios@1.23.0',
    'eslint@10.17.0',
    'lodash@4.18.1',
    'rxjs@7.8.2',
    'zod@4.6.7',
    '@tanstack/query-core@5.108.9',
    'requests==2.34.2',
    'flask==3.1.3',
    'django==6.0.3',
  ],
  second: [
    'webpack@5.114.2',
    'fastify@5.12.10',
    'commander@15.1.0',
    'mobx@7.1.8',
    '@reduxjs/toolkit@2.16.0',
    '@trpc/server@11.25.2',
    'rich==15.0.0',
    'httpx==0.28.1',
    'sqlalchemy==2.1.4',
    'pytest==9.1.1',
  ],
  third: [
    'undici@8.14.1',
    'pino@10.4.0',
    'preact@11.3.0',
    'mongoose@9.13.6',
    'celery==5.6.3',
    'sphinx==9.1.0',
    'scrapy==2.14.2',
  ],
};

/** Fetches a package into the temporary folder, unless it is there, as a git repository with one commit. */
export function fetchPackage(name: string): string {
  const download = join(tmpdir(), 'loopseal-scan-packages', name.replace('/', '-'));
  const dir = join(download, 'package');
  if (existsSync(join(dir, '.git'))) return dir;
  rmSync(download, { recursive: true, force: true });
  mkdirSync(download, { recursive: true });
  if (name.includes('==')) fetchPython(name, download, dir);
  else run(download, 'tar', '-xzf', run(download, 'npm', 'pack', '--silent', name).trim());
  commitAll(dir);
  return dir;
}

/** An installed package has no pyproject.toml, so its own metadata becomes a requirements.txt. */
function fetchPython(name: string, download: string, dir: string): void {
  const prefix = join(download, 'prefix');
  const flags = ['--yes', '--no-deps', '--override-channels', '--channel', 'conda-forge'];
  run(download, 'micromamba', 'create', ...flags, '--prefix', prefix, name);
  const metadata = run(download, 'find', prefix, '-path', '*.dist-info/METADATA').trim();
  const filter = (path: string): boolean => !/\/(conda-meta|__pycache__)$/.test(path);
  cpSync(join(metadata, '../..'), dir, { recursive: true, filter });
  const requirements = readFileSync(metadata, 'utf8').match(/(?<=^Requires-Dist: ).*/gm) ?? [];
  writeFileSync(join(dir, 'requirements.txt'), requirements.join('\n'));
}
