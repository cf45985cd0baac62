import type { ImportTarget } from '../../syntax/dialects/dialect.js';
import { nearest } from '../../text/nearest.js';

export type Resolution =
  /** Files of the repository. The first is the module itself, except in Go, where all are. */
  | { kind: 'files'; paths: string[] }
  /** The standard library, a declared dependency, or something that the build provides. */
  | { kind: 'external' }
  | Missing;

export interface Missing {
  kind: 'missing';
  /** Completes a sentence that starts with the module's name. */
  problem: string;
  /** The module, where it is not just the specifier. */
  module?: string;
  suggestion?: string;
  /** Where the file would be. If git ignores that place, the build may make it. */
  wanted?: string[];
  /** The repository does not hold enough to be sure. */
  unsure?: boolean;
  /** It would be a dependency, and not a file. */
  isPackage?: boolean;
}

/** Knows where the imports of one language lead. */
export interface Resolver {
  resolve: (from: string, imported: ImportTarget) => Promise<Resolution>;
}

export const EXTERNAL: Resolution = { kind: 'external' };

export const inFiles = (...paths: string[]): Resolution => ({ kind: 'files', paths });

export function noFile(wanted: string[], suggestion?: string): Missing {
  return { kind: 'missing', problem: 'matches no file', wanted, suggestion };
}

/** A shorter name is within two letters of too many others. */
const MIN_SUGGESTED_LENGTH = 4;

export function undeclared(name: string, manifest: string, known: Iterable<string>): Missing {
  return {
    kind: 'missing',
    problem: `is not in the repository or the standard library, and is not declared in ${manifest}`,
    suggestion: name.length < MIN_SUGGESTED_LENGTH ? undefined : nearest(name, [...known]),
    isPackage: true,
  };
}

/** `specifier` with its last occurrence of `wrong` corrected, if a candidate is close enough. */
export function respell(
  specifier: string,
  wrong: string,
  candidates: string[],
): string | undefined {
  const [right, at] = [nearest(wrong, candidates), specifier.lastIndexOf(wrong)];
  if (!right || right === wrong || at < 0) return undefined;
  return specifier.slice(0, at) + right + specifier.slice(at + wrong.length);
}
