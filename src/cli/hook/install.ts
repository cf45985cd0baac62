import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { isInside } from '../../files/inside.js';
import { readText } from '../../files/read.js';
import { BUNDLE_DIR } from '../../generated/package.js';
import type { Reply } from '../command.js';
import { writeOutput } from '../paths.js';
import { withStopHook, type StopHook } from './settings.js';

/** Where loopseal is one of the project's own dependencies, a path that works in every clone. */
export function bundlePath(cwd: string): string {
  const bundle = join(BUNDLE_DIR, 'index.js');
  return isInside(cwd, bundle) ? `\${CLAUDE_PROJECT_DIR}/${relative(cwd, bundle)}` : bundle;
}

export function installHook(cwd: string, file: string, hook: StopHook): Reply {
  const changed = updateSettings(cwd, file, hook);
  const text = changed
    ? `Installed the Stop hook in ${file}. Claude Code now keeps working until the scan and the loop's testers pass.`
    : `The Stop hook is already in ${file}.`;
  return { json: { file, changed, hook }, text };
}

export function removeHook(cwd: string, file: string): Reply {
  const changed = updateSettings(cwd, file, undefined);
  const text = changed
    ? `Removed the Stop hook from ${file}.`
    : `${file} has no Stop hook of loopseal's.`;
  return { json: { file, changed }, text };
}

/** Returns whether that changed the file. */
function updateSettings(cwd: string, file: string, hook: StopHook | undefined): boolean {
  const path = join(cwd, file);
  const before = existsSync(path) ? readText(path) : '';
  const after = withStopHook(file, before, hook);
  if (after !== before) writeOutput(path, after);
  return after !== before;
}
