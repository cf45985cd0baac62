import { z } from 'zod';
import { isModelCredential } from '../../../process/credentials.js';
import { inShell } from '../../../process/run-process.js';
import { plainText } from '../../../text/plain.js';
import type { AgentCall } from '../../call.js';
import { operandsIfReadOnly, reachesOut } from '../policy/commands.js';
import type { Concern } from '../policy/decide.js';
import { reading } from './files.js';
import { defineTool, MAX_RESULT_BYTES, type Tool } from './tool.js';

const DEFAULT_SECONDS = 300;
const READERS = 'git status, diff, log, show, blame and grep; ls, cat, head, tail, wc and grep';

/** Keeps git from taking files that the agent wrote for a repository, whose config could run code. */
const INERT_GIT = {
  GIT_CONFIG_PARAMETERS: "'safe.bareRepository=explicit' 'core.fsmonitor=false'",
  GIT_OPTIONAL_LOCKS: '0',
};

const REACHES_OUT = 'a command that reaches beyond the workspace';

function concerns({ command }: { command: string }, call: AgentCall): Concern[] {
  const operands = operandsIfReadOnly(command);
  if (operands) return operands.flatMap((path) => operandConcerns(path, call));
  return [reachesOut(command) ? REACHES_OUT : 'a command that may write or run other code'];
}

function operandConcerns(path: string, call: AgentCall): Concern[] {
  try {
    return reading({ path }, call).map((concern) =>
      concern === 'opening a file that may hold secrets' ? concern : REACHES_OUT,
    );
  } catch {
    return [REACHES_OUT];
  }
}

function shellTool(description: string, onlyReads: boolean): Tool {
  return defineTool({
    name: 'shell',
    description,
    input: z.object({
      command: z.string().min(1),
      timeout_seconds: z.number().positive().optional().describe(`By default ${DEFAULT_SECONDS}`),
    }),
    once: true,
    concerns(input, call) {
      const found = concerns(input, call);
      if (onlyReads && found.length > 0) {
        throw new Error(`Denied: this shell runs only ${READERS}, in the workspace.`);
      }
      return found;
    },
    async run({ command, timeout_seconds = DEFAULT_SECONDS }, call) {
      const own = Object.entries(call.environments.for(call.agent.env));
      const { ending, output } = await call.runProcess({
        ...inShell(command),
        cwd: call.cwd,
        env: {
          ...Object.fromEntries(own.filter(([name]) => !isModelCredential(name))),
          ...call.runEnv,
          ...(operandsIfReadOnly(command) && INERT_GIT),
        },
        timeoutMs: timeout_seconds * 1000,
        signal: call.signal,
        keepBytes: MAX_RESULT_BYTES - 200,
      });
      const text = plainText(output).trimEnd();
      if (ending.kind === 'exited' && ending.code === 0) return text || '[No output.]';
      throw new Error(
        `${text}\n[${ending.kind === 'exited' ? `exit ${ending.code}` : ending.kind}]`.trim(),
      );
    },
  });
}

export const shell = shellTool(
  `Runs a command with /bin/sh in the working directory. These never need approval, if they have no glob, variable or redirection: ${READERS}.`,
  false,
);
export const readOnlyShell = shellTool(
  `Runs only these, with no glob, variable or redirection: ${READERS}.`,
  true,
);
