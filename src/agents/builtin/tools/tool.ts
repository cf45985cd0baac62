import { zodSchema, type Schema } from 'ai';
import type { ZodType } from 'zod';
import type { AgentCall, CallOutcome } from '../../call.js';
import type { Concern } from '../policy/decide.js';

/** A failure is thrown, and the model is told its message. An outcome ends the whole call. */
export interface Tool<Input = unknown> {
  name: string;
  description: string;
  input: Schema;
  /** What the policy must weigh before this runs. */
  concerns?: (input: Input, call: AgentCall) => Concern[];
  run: (input: Input, call: AgentCall, id: string) => string | Promise<string | CallOutcome>;
  /** It is not run again after a kill, since it may have had its effect. */
  once?: boolean;
}

/** The most that one result may put in the context. */
export const MAX_RESULT_BYTES = 30_000;

export function defineTool<Input>(
  tool: Omit<Tool<Input>, 'input'> & { input: ZodType<Input> },
): Tool {
  return { ...tool, input: zodSchema(tool.input) } as Tool;
}
