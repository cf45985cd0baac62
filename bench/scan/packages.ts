import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { commitAll, run } from './project.js';

/** npm packages by version. The others are Debian's, at the version that apt offers. */
export const SETS: Record<string, string[]> = {
  main: [
    'express@5.3.0',
    'axios@1.23.0',
    'eslint@10.17.0',
    'lodash@4.18.1',
    'rxjs@7.8.2',
    'zod@4.6.7',
    '@tanstack/query-core@5.108.9',
    'python3-requests',
    'python3-flask',
    'python3-django',
  ],
  second: [
    'webpack@5.114.2',
    'fastify@5.12.10',
    'commander@15.1.0',
    'mobx@7.1.8',
    '@reduxjs/toolkit@2.16.0',
    '@trpc/server@11.25.2',
    'python3-rich',
    'python3-httpx',
    'python3-sqlalchemy',
    'python3-pytest',
  ],
};

/** Fetches a package into `cache`, unless it is there, as a git repository with one commit. */
export function fetchPackage(name: string, cache: string): string {
  const download = join(cache, name.replace('/', '-'));
  const isPython = name.startsWith('python3-');
  const dir = join(download, isPython ? 'usr/lib/python3/dist-packages' : 'package');
  if (existsSync(join(dir, '.git'))) return dir;
  mkdirSync(download, { recursive: true });
  if (isPython) {
    run(download, 'apt-get', 'download', name);
    const [archive] = readdirSync(download);
 run(download, 'dpkg-deb', '--extract', archive, '.');
 const depends = run(download, 'dpkg-deb', '--field', archive, 'Depends');
    writeFileSync(join(dir, 'requirements.txt'), requirements(dir, depends));
  } else {
    run(download, 'tar', '-xzf', run(download, 'npm', 'pack', '--silent', name).trim());
  }
  commitAll(dir);
  return dir;
}

/** An installed package has no pyproject.toml. Debian keeps its requirements, and its metadata its extras. */
function requirements(dir: string, depends: string): string {
  const info = readdirSync(dir).filter((name) => /\.(dist|egg)-info$/.test(name));
  const read = (file: string): string[] =>
    info
      .map((folder) => join(dir, folder, file))
      .filter((path) => existsSync(path))
      .flatMap((path) => readFileSync(path, 'utf8').split('\n'));
  return [
    ...(depends.match(/(?<=python3-)[\w.-]+/g) ?? []),
...read('requires.txt').filter((line) => !line.startsWith('[')),
    ...read('METADATA').flatMap((line) => /^Requires-Dist: (.*)/.exec(line)?.[1] ?? []),
  ].join('\n');
}
