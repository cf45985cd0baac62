import { AGENT_CLIS, opencodeFacts, type CliName } from '../../agents/cli/facts.js';
import { mayHaveCredentials } from '../../agents/cli/readiness.js';
import { HOSTS } from '../../agents/providers.js';
import type { AdapterName } from '../../loopfile/agent.js';
import type { Env } from '../../process/environment.js';
import { which } from '../../process/which.js';
import { FAMILIES, OWN_MODELS, type Family } from './models.js';

/** From best to worst. */
export const READINESS = ['ready', 'needs a key', 'not installed', 'no key is set'] as const;

/** One way to reach one maker's models. */
export interface Candidate {
  adapter: AdapterName;
  family: Family;
  title: string;
  readiness: (typeof READINESS)[number];
}

const families = Object.keys(FAMILIES) as Family[];

/** Every agent that `init` can write, with those that would work here first. Starts none of them. */
export function candidatesIn(env: Env): Candidate[] {
  const clis = (Object.keys(AGENT_CLIS) as CliName[]).flatMap((adapter) => {
    const own = OWN_MODELS[adapter]?.family;
    return (own ? [own] : families).map((family) => cliCandidate(adapter, family, env));
  });
  const builtins = families.map((family): Candidate => ({
    adapter: 'builtin',
    family,
    title: `The built-in agent, with ${HOSTS[family].keyVariable}`,
    readiness: env[HOSTS[family].keyVariable] ? 'ready' : 'no key is set',
  }));
  return [...clis, ...builtins].sort((a, b) => rank(a) - rank(b));
}

export const rank = ({ readiness }: Candidate): number => READINESS.indexOf(readiness);

function cliCandidate(adapter: CliName, family: Family, env: Env): Candidate {
  const isOpencode = adapter === 'opencode';
  const facts = isOpencode ? opencodeFacts({ model: `${family}/` }) : AGENT_CLIS[adapter];
  const onceInstalled = mayHaveCredentials(facts, env) ? 'ready' : 'needs a key';
  return {
    adapter,
    family,
    title: isOpencode ? `${facts.title}, with ${family} models` : facts.title,
    readiness: which(facts.binary, env) ? onceInstalled : 'not installed',
  };
}
