import picomatch from 'picomatch';
import type { CheckName } from '../check-names.js';
import type { WrittenSettings } from './documents.js';

export interface Settings {
  /** Where it differs from the check's own. */
  levels: Partial<Record<CheckName, 'fail' | 'advisory' | 'off'>>;
  excludes: (path: string) => boolean;
  allowsImport: (specifier: string) => boolean;
  maxComplexity: number;
  secretPatterns: { name: string; pattern: RegExp }[];
}

const DEFAULT_MAX_COMPLEXITY = 15;

/** A glob that names a folder matches all that is in it. So does a plain path, such as `app/(shop)`. */
export function globMatcher(globs: readonly string[]): (path: string) => boolean {
  const trimmed = globs.map((glob) => glob.normalize().replace(/^\.?\/(?=.)|(?<=.)\/$/g, ''));
  const folders = trimmed.map((glob) => glob.replace(/(\/\*\*)?$/, '/'));
  const matches = picomatch(
    trimmed.flatMap((glob) => [glob, `${glob}/**`]),
    { dot: true, nonegate: true },
  );
  return (written) => {
    const path = written.normalize();
    return matches(path) || folders.some((folder) => path.startsWith(folder));
  };
}

export function toSettings(written: WrittenSettings = {}): Settings {
  const allowed = globMatcher(written.allow_imports ?? []);
  return {
    levels: written.checks ?? {},
    excludes: globMatcher(written.exclude ?? []),
    allowsImport: (specifier) => allowed(specifier) || allowed(specifier.replace(/\.|::/g, '/')),
    maxComplexity: written.max_complexity ?? DEFAULT_MAX_COMPLEXITY,
    secretPatterns: written.secret_patterns ?? [],
  };
}
