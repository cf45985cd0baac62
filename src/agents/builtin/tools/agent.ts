import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { jsonSchema, type JSONSchema7, type Schema } from 'ai';
import { Ajv } from 'ajv';
import { Refusal } from '../../../errors/refusal.js';
import { errorMessage } from '../../../errors/system.js';
import type { AgentSpec } from '../../../loopfile/agent.js';
import { fingerprint } from '../../../text/digest.js';
import type { AgentCall, CallAgent, CallOutcome } from '../../call.js';
import type { Meter } from '../meter.js';
import { delegated } from '../policy/decide.js';
import type { Tool } from './tool.js';

const FREE_TEXT = {
  type: 'object',
  properties: {
    input: { type: 'string', description: 'The task, with all that it needs to know' },
  },
  required: ['input'],
};
/** These check the budget themselves, or cost nothing. */
const SELF_LIMITING = ['builtin', 'ollama', 'claude-code', 'mock'];

/** Another agent of the loop, as a tool. */
export function agentTool(callee: AgentSpec, meter: Meter, callAgent: CallAgent): Tool {
  return {
    name: callee.name,
    description:
      callee.description ?? `Hands a task to the agent "${callee.name}", and gives its reply.`,
    input: validated(callee),
    // No preset can hold a shell agent back.
    concerns: () => (callee.adapter === 'shell' ? ['a tool that may change things'] : []),
    run(input, call, id) {
      const prompt = callee.inputSchema
        ? `Your input:\n${JSON.stringify(input, undefined, 2)}`
        : (input as { input: string }).input;
      return delegate(subCall(call, callee, prompt, id, meter), meter, callAgent);
    },
  };
}

function subCall(
  caller: AgentCall,
  callee: AgentSpec,
  prompt: string,
  id: string,
  meter: Meter,
): AgentCall {
  const { services, depth = 0 } = caller;
  if (depth >= services.maxDepth) {
    throw new Error(
      `Agents may call agents only ${services.maxDepth} deep (max_depth). Do this yourself.`,
    );
  }
  const { preset, approvals } = delegated(
    { preset: caller.preset, approvals: caller.agent.approvals },
    callee,
  );
  return {
    ...caller,
    // Raw arguments could grant anything, so they need a caller that may do anything.
    agent: {
      ...callee,
      approvals,
      rawArguments: caller.preset === 'full' ? callee.rawArguments : [],
    },
    prompt,
    preset,
    depth: depth + 1,
    allowance: meter.left,
    scratchDir: join(caller.scratchDir, fingerprint(id)),
    services: { ...services, recordSpend: meter.record },
  };
}

async function delegate(
  call: AgentCall,
  meter: Meter,
  callAgent: CallAgent,
): Promise<string | CallOutcome> {
  const { agent, allowance, scratchDir } = call;
  const reservation = agent.reserveUsd ?? allowance.usd / 10;
  const mayOverrun = !SELF_LIMITING.includes(agent.adapter) && reservation > allowance.usd;
  const tokens = (allowance.tokens ?? Infinity) <= 0;
  if (mayOverrun || allowance.usd < 0 || tokens) return { kind: 'out-of-budget', tokens };

  mkdirSync(scratchDir, { recursive: true });
  const { outcome, spend } = await callAgent(call);
  const reserved = {
    agent: agent.name,
    costUsd: 0,
    estimatedCostUsd: reservation,
    inputTokens: 0,
    outputTokens: 0,
  };
  for (const one of spend === 'unknown' ? [reserved] : spend) meter.record(one);
  if (outcome.kind !== 'replied' && outcome.kind !== 'failed') return outcome;
  rmSync(scratchDir, { recursive: true, force: true });
  if (outcome.kind === 'failed') throw new Error(outcome.message);
  return outcome.text;
}

function validated({ name, inputSchema = FREE_TEXT }: AgentSpec): Schema {
  const ajv = new Ajv({ allErrors: true, strict: false, validateSchema: false, logger: false });
  const schema = { type: 'object', ...inputSchema } as JSONSchema7;
  try {
    const fits = ajv.compile(schema);
    return jsonSchema(schema, {
      validate: (value) =>
        fits(value)
          ? { success: true, value }
          : { success: false, error: new Error(ajv.errorsText(fits.errors, { dataVar: 'input' })) },
    });
  } catch (error) {
    throw new Refusal(
      'invalid-input-schema',
      `The input schema of agent "${name}" is not valid: ${errorMessage(error)}. Correct it in the agent's file.`,
    );
  }
}
