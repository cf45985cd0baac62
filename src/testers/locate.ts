import { existsSync } from 'node:fs';
import { isAbsolute, relative, resolve } from 'node:path';
import type { Location, TestCase, TestReport } from './report/report.js';
import { locationIn } from './report/trace.js';

export interface Folders {
  /** Where the command runs. */
  cwd: string;
  /** The repository's root. */
  root: string;
}

const SEARCHED_OUTPUT = 20_000;
const MAX_PLACES = 50;

/** A printed path, relative to the root. Go prints bare file names, so the package's path is tried too. */
function locate(printed: string, { cwd, root }: Folders, suite = ''): string | undefined {
  const parts = suite.split('/');
  const found = [...parts.map((_, start) => parts.slice(start).join('/')), '', root]
    .map((folder) => resolve(cwd, folder, printed))
    .find((file) => existsSync(file));
  const path = found && relative(root, found);
  return path && !path.startsWith('../') ? path : undefined;
}

function locateCase(test: TestCase, folders: Folders): TestCase {
  if (test.status !== 'failed' && !test.whole) return test;
  const file = test.file && locate(test.file, folders);
  const trace = test.trace?.flatMap(({ path, line }) => {
    const found = locate(path, folders, test.suite);
    return found ? { path: found, line } : [];
  });
  const name =
    test.whole && file && isAbsolute(test.name) ? relative(folders.cwd, test.name) : test.name;
  return { ...test, name, file, trace };
}

/** Makes the paths of failures relative to the root, and drops those outside the project. */
export function locateFailures(reports: readonly TestReport[], folders: Folders): TestReport[] {
  return reports.map((report) => ({
    ...report,
    cases: report.cases.map((test) => locateCase(test, folders)),
  }));
}

/** The places in the project that the last lines of some output point to. */
export function placesIn(output: string, folders: Folders): Location[] {
  const printed = output
    .slice(-SEARCHED_OUTPUT)
    .split('\n')
    .flatMap((line) => locationIn(line) ?? []);
  return printed.slice(0, MAX_PLACES).flatMap(({ path, line }) => {
    const found = locate(path, folders);
    return found ? { path: found, line } : [];
  });
}
