import { accessSync, constants, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { AGENT_CLIS, installCommand, type CliFacts } from '../../agents/cli/facts.js';
import { keyFix, mayHaveCredentials } from '../../agents/cli/readiness.js';
import { HOSTS } from '../../agents/providers.js';
import { errorMessage } from '../../errors/system.js';
import { VERSION } from '../../generated/package.js';
import type { Env } from '../../process/environment.js';
import { which } from '../../process/which.js';
import { unique } from '../../values/lists.js';
import { absent, ok, problem, type Checkup } from './checkup.js';

export function examineTools(env: Env, stateDir: string): Checkup[] {
  const git = which('git', env);
  return [
    ok('loopseal', `${VERSION}, on Node ${process.versions.node}`),
    git
      ? ok('git', git)
      : problem('git', 'not on PATH', 'Install git: a run keeps its snapshots with it.'),
    examineStateDir(stateDir),
  ];
}

function examineStateDir(stateDir: string): Checkup {
  let nearest = stateDir;
  while (!existsSync(nearest)) nearest = dirname(nearest);
  try {
    // The slash makes a file in the way an error.
    accessSync(`${nearest}/`, constants.W_OK);
    return ok('state', stateDir);
  } catch (error) {
    return problem(
      'state',
      errorMessage(error),
      'Make it a folder that you can write to, or choose another with --state-dir.',
    );
  }
}

export function examineClis(env: Env): Checkup[] {
  return Object.entries<CliFacts>(AGENT_CLIS).map(([adapter, facts]) => {
    const path = which(facts.binary, env);
    if (!path) return absent(adapter, 'not installed', installCommand(facts));
    // opencode's key depends on its model, which only a loopfile says.
    if (adapter === 'opencode' || mayHaveCredentials(facts, env)) return ok(adapter, path);
    return absent(adapter, `${path}, with no key or login`, keyFix(facts));
  });
}

/** Says whether each is set, and never what to. */
export function examineKeys(env: Env): Checkup[] {
  const alwaysShown = [HOSTS.anthropic, HOSTS.openai, HOSTS.google].map(
    ({ keyVariable }) => keyVariable,
  );
  const known = [
    ...Object.values(HOSTS).map(({ keyVariable }) => keyVariable),
    ...Object.values<CliFacts>(AGENT_CLIS).flatMap(({ keyVariables }) => keyVariables),
  ];
  return unique(known).flatMap((name) => {
    if (env[name]?.trim()) return ok(name, 'set');
    return alwaysShown.includes(name) ? absent(name, 'not set') : [];
  });
}
