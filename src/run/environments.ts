import type { Loop } from '../loopfile/loop.js';
import { ChildEnvironments, type DeclaredEnv, type Env } from '../process/environment.js';

/** Every `env` map in a loop. */
export function declaredEnvs({ agents, nodes, setup }: Loop): DeclaredEnv[] {
  const servers = Object.values(agents).flatMap(({ toolsets = [] }) => toolsets);
  return [...Object.values(agents), ...servers, ...nodes, ...(setup ? [setup] : [])].flatMap((owner) => ('env' in owner ? owner.env : []));
}

export function environmentsFor(loop: Loop, env: Env): ChildEnvironments {
  return new ChildEnvironments(env, declaredEnvs(loop));
}

/** Commands get a loop's inputs only as variables, never spliced into their text. */
export function inputVariables({ inputValues }: Loop): Record<string, string> {
  return Object.fromEntries(
    Object.entries(inputValues).map(([name, value]) => [
      `LOOPSEAL_INPUT_${name.toUpperCase().replace(/\W/g, '_')}`,
      typeof value === 'string' ? value : JSON.stringify(value),
    ]),
  );
}
