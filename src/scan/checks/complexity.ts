import { isSource } from '../file-kinds.js';
import type { Check } from './check.js';

export const complexity: Check = {
  finds: 'functions with too many branches',
  advisory: true,
  supports: isSource,
  run: ({ files, tree, inEachFile, settings: { maxComplexity } }) =>
    inEachFile(files, async (path) =>
      (await tree.smells(path)).functions
        .filter((found) => found.complexity > maxComplexity)
        .map(({ line, endLine, complexity }) => ({
          path,
          line,
          endLine,
          subject: 'complexity',
          message: `This function has a cyclomatic complexity of ${complexity}, over the limit of ${maxComplexity}. Split it up.`,
        })),
    ),
};
