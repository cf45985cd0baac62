import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { AgentSpec } from '../../loopfile/agent.js';
import type { Env } from '../../process/environment.js';
import { which } from '../../process/which.js';
import { installCommand, type CliFacts } from './facts.js';

export function missingCli(
  facts: CliFacts,
  agent: AgentSpec,
  env: Env,
  cwd: string,
): string | undefined {
  if (which(facts.binary, env, cwd)) return undefined;
  return `Agent "${agent.name}" needs ${facts.title}, but \`${facts.binary}\` is not on PATH. Install it with \`${installCommand(facts)}\`, or use \`adapter: builtin\`, which needs only a key.`;
}

export const keyFix = (facts: CliFacts): string =>
  `Set ${facts.keyVariables[0]} to a valid key, or log in with \`${facts.loginCommand}\`.`;

/** False only when there is no key and nowhere that a login could be kept. */
export function mayHaveCredentials(facts: CliFacts, env: Env): boolean {
  const { variable, defaultFolder, names } = facts.loginFiles;
  const folder = env[variable] ?? join(env.HOME ?? homedir(), defaultFolder);
  const hasKeychain = process.platform === 'darwin' || Boolean(env.DBUS_SESSION_BUS_ADDRESS);
  const mayBeLoggedIn = hasKeychain || names.some((name) => existsSync(join(folder, name)));
  return mayBeLoggedIn || facts.keyVariables.some((name) => env[name]);
}

export function missingKey(facts: CliFacts, agent: AgentSpec, env: Env): string | undefined {
  if (facts.keyIsOptional || mayHaveCredentials(facts, env)) return undefined;
  const onGitHub = env.GITHUB_ACTIONS
    ? " Pass the secret in the step's env. Runs for forks get no secrets, and Dependabot has its own."
    : '';
  return `Agent "${agent.name}" has no credentials for ${facts.title}. ${keyFix(facts)}${onGitHub}`;
}
