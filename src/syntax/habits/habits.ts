import type { SyntaxNode } from '../parse.js';
import { readComplexity, type FunctionComplexity } from './complexity.js';
import { readEmptyHandlers } from './handlers.js';
import { readLoopCalls, type LoopCall } from './loops.js';

/** How the code inside a file's functions is written. */
interface Habits {
  functions: FunctionComplexity[];
  emptyHandlers: number[];
  loopCalls: LoopCall[];
}

export const readHabits = (root: SyntaxNode): Habits => ({
  functions: readComplexity(root),
  emptyHandlers: readEmptyHandlers(root),
  loopCalls: readLoopCalls(root),
});
