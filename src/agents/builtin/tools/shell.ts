import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { isModelCredential } from '../../../process/credentials.js';
import type { Env } from '../../../process/environment.js';
import { exitedCleanly, inShell } from '../../../process/run-process.js';
import { plainText } from '../../../text/plain.js';
import { SECOND_MS } from '../../../values/time.js';
import type { AgentCall } from '../../call.js';
import { operandsIfReadOnly, reachesOut } from '../policy/commands.js';
import type { Concern } from '../policy/decide.js';
import { concernsOfOpening, SECRETS_AS_BINARY } from '../policy/paths.js';
import { defineTool, MAX_CONTENT_BYTES } from './tool.js';

const DEFAULT_SECONDS = 300;
const READERS = 'git status, diff, log, show, blame and grep; ls, cat, head, tail, wc and grep';
const REACHES_OUT = 'a command that reaches beyond the workspace';
const OPENS_SECRET = 'opening a file that may hold secrets';

const Input = z.object({
  command: z.string().min(1),
  timeout_seconds: z.number().positive().optional().describe(`By default ${DEFAULT_SECONDS}`),
});

export const shell = defineTool({
  name: 'shell',
  description: `Runs a command with /bin/sh in the working directory. These never need approval, if they have no glob, variable or redirection: ${READERS}.`,
  input: Input,
  unrepeatable: true,
  concerns: ({ command }, call) => concernsOf(command, call),
  run: runCommand,
});

export const readOnlyShell = defineTool({
  name: 'shell',
  description: `Runs only these, with no glob, variable or redirection: ${READERS}.`,
  input: Input,
  run(input, call) {
    if (concernsOf(input.command, call).length === 0) return runCommand(input, call);
    throw new Error(`Denied: this shell runs only ${READERS}, in the workspace.`);
  },
});

function concernsOf(command: string, call: AgentCall): Concern[] {
  const operands = operandsIfReadOnly(command);
  if (operands) return operands.flatMap((path) => operandConcerns(path, call));
  return [reachesOut(command) ? REACHES_OUT : 'a command that may write or run other code'];
}

/** A command, unlike a file tool, may be approved to look outside the checkout or into `.git`. */
function operandConcerns(path: string, call: AgentCall): Concern[] {
  try {
    return concernsOfOpening(call, path).map((one) => (one === OPENS_SECRET ? one : REACHES_OUT));
  } catch {
    return [REACHES_OUT];
  }
}

async function runCommand(input: z.infer<typeof Input>, call: AgentCall): Promise<string> {
  const { command, timeout_seconds = DEFAULT_SECONDS } = input;
  const own = Object.entries(call.environments.for(call.agent.env));
  const { ending, output } = await call.runProcess({
    ...inShell(command),
    cwd: call.cwd,
    env: {
      ...Object.fromEntries(own.filter(([name]) => !isModelCredential(name))),
      ...call.runEnv,
      ...(operandsIfReadOnly(command) ? readerEnv(command, call) : {}),
    },
    timeoutMs: timeout_seconds * SECOND_MS,
    signal: call.signal,
    keepBytes: MAX_CONTENT_BYTES,
  });
  const text = plainText(output).trimEnd();
  if (exitedCleanly(ending)) return text || '[No output.]';
  const status = ending.kind === 'exited' ? `exit ${ending.code}` : ending.kind;
  throw new Error(`${text}\n[${status}]`.trim());
}

/**
 * Keeps git from taking files that the agent wrote for a repository, whose config could run code,
 * and from showing a secret file that the command did not name, and so the policy did not weigh.
 */
function readerEnv(command: string, call: AgentCall): Env {
  const settings = ['safe.bareRepository=explicit', 'core.fsmonitor=false'];
  if (!concernsOf(command, call).includes(OPENS_SECRET)) {
    const attributes = join(call.scratchDir, 'gitattributes');
    writeFileSync(attributes, SECRETS_AS_BINARY);
    settings.push(`core.attributesFile=${attributes}`);
  }
  const quoted = settings.map((setting) => `'${setting.replaceAll("'", "'\\''")}'`);
  return { GIT_CONFIG_PARAMETERS: quoted.join(' '), GIT_OPTIONAL_LOCKS: '0' };
}
