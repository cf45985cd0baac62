import type { SyntaxNode } from '../parse.js';
import { readComplexity, type FunctionComplexity } from './complexity.js';
import { readEmptyHandlers } from './handlers.js';
import { readLoopCalls, type LoopCall } from './loops.js';

/** What the advisory checks look for inside a file's functions. */
interface Smells {
  functions: FunctionComplexity[];
  emptyHandlers: number[];
  loopCalls: LoopCall[];
}

export const readSmells = (root: SyntaxNode): Smells => ({
  functions: readComplexity(root),
  emptyHandlers: readEmptyHandlers(root),
  loopCalls: readLoopCalls(root),
});
