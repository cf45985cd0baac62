import type { AdapterName, AgentSpec, Preset } from '../agent.js';
import { pathName, type Flaw } from '../document/problem.js';
import { entriesOf, type Named, type WrittenAgent } from '../written.js';
import type { Tightened } from './tighten.js';

type Agents = Record<string, AgentSpec>;

/** An unset preset is `read-only` or `safe`, by role. */
const LEAST_FIRST: (Preset | undefined)[] = ['read-only', undefined, 'safe', 'standard', 'full'];

/** The agents that a proposed one may be a copy of, those that may do least first. */
export function modelAgents(agents: Agents): AgentSpec[] {
  return Object.values(agents)
    .filter(({ adapter }) => adapter !== 'shell')
    .sort((a, b) => LEAST_FIRST.indexOf(a.preset) - LEAST_FIRST.indexOf(b.preset));
}

/** With these the model's name picks the provider, and so the key that the agent is given. */
const ROUTED_BY_MODEL: AdapterName[] = ['builtin', 'opencode'];

const providerOf = (model = ''): string => /^[^/]+\//.exec(model)?.[0] ?? model;

const mayRun = (agent: AgentSpec, model?: string): boolean =>
  !ROUTED_BY_MODEL.includes(agent.adapter) || providerOf(agent.model) === providerOf(model);

/** A proposed agent is one of the loop's under another name and model, so it gains no access. */
export function addAgents(agents: Agents, proposed?: Named<WrittenAgent>): Tightened<Agents> {
  const value = { ...agents };
  const flaws: Flaw[] = [];
  for (const [name, { adapter, model, ...rest }] of entriesOf(proposed)) {
    const path = ['agents', name];
    for (const key of Object.keys(rest).filter((key) => !key.startsWith('x-'))) {
      const message = `A generated graph cannot give an agent "${key}".`;
      flaws.push({
        path: [...path, key],
        atKey: true,
        message,
        fix: 'Give only adapter and model.',
      });
    }
    const existing = Object.hasOwn(agents, name) ? agents[name] : undefined;
    const alike = modelAgents(agents).filter((agent) => agent.adapter === adapter);
    const original = alike.find((agent) => mayRun(agent, model));
    const fix = `Use one of the loop's agents: ${Object.keys(agents).join(', ')}.`;
    if (existing) {
      if (existing.adapter === adapter && existing.model === model) continue;
      const message = `${pathName(path)} would change one of the loop's agents.`;
      flaws.push({ path, atKey: true, message, fix: 'Use it as it is, or choose another name.' });
    } else if (model?.startsWith('-')) {
      const message = `The model of ${pathName(path)} would be read as an option of the agent's CLI.`;
      flaws.push({ path: [...path, 'model'], message, fix });
    } else if (original) {
      const price = model === original.model ? original.price : undefined;
      value[name] = { ...original, name, model, price };
    } else if (alike.length > 0) {
      const message = `${pathName(path)} needs a provider/model whose provider the loop uses already with ${adapter ?? ''}.`;
      flaws.push({ path: [...path, 'model'], message, fix });
    } else {
      const message = `${pathName(path)} needs an adapter that the loop uses already, other than shell.`;
      flaws.push({ path: [...path, 'adapter'], message, fix });
    }
  }
  return { value, flaws };
}
