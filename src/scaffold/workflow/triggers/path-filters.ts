// A loopfile's globs as the `paths` of a workflow, whose patterns only look the same.
import { posix } from 'node:path';
import { Refusal } from '../../../errors/refusal.js';
import { exclusions, inclusions } from '../../../files/globs.js';
import { unique } from '../../../values/lists.js';

/** GitHub's `?` makes the character before it optional. It has no `@(a|b)`, and no `[!a]`. */
const NO_EQUIVALENT = /\?|[@!+*]\(|\[[!^]/;

/**
 * On GitHub the last pattern to match decides, and one of them must include something.
 * @param prefix From the repository's root, where GitHub's patterns start, to the working directory.
 */
export function pathFilters(globs: readonly string[], prefix: string): string[] {
  const patterns = (list: string[]): string[] =>
    list.flatMap(expandBraces).flatMap((glob) => patternsFor(glob, prefix));
  const included = inclusions(globs);
  return unique([
    ...patterns(included.length > 0 ? included : ['**']),
    ...patterns(exclusions(globs)).map((pattern) => `!${pattern}`),
  ]);
}

function expandBraces(glob: string): string[] {
  const [innermost, options] = /\{([^{}]*)\}/.exec(glob) ?? [];
  if (innermost === undefined || options === undefined) return [glob];
  return options
    .split(',')
    .flatMap((option) => expandBraces(glob.replace(innermost, () => option)));
}

function patternsFor(glob: string, prefix: string): string[] {
  if (NO_EQUIVALENT.test(glob)) {
    throw new Refusal(
      'unschedulable',
      `GitHub's path filters have no equivalent of "${glob}". Write that \`file_change\` with *, ** and braces, or use \`loopseal watch\`.`,
    );
  }
  // To GitHub, a bare + repeats the character before it.
  const path = posix.join('/', prefix, glob, '/').slice(1, -1).replaceAll('+', '\\+');
  if (path === '') return ['**'];
  // In a loopfile, a folder covers its files.
  if (glob.endsWith('/')) return [`${path}/**`];
  const mayBeFolder = !path.endsWith('**') && posix.extname(path) === '';
  return mayBeFolder ? [path, `${path}/**`] : [path];
}
