import type { AgentSpec, Preset } from '../agent.js';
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
    const original = modelAgents(agents).find((agent) => agent.adapter === adapter);
    if (existing) {
      if (existing.adapter === adapter && existing.model === model) continue;
      const message = `${pathName(path)} would change one of the loop's agents.`;
      flaws.push({ path, atKey: true, message, fix: 'Use it as it is, or choose another name.' });
    } else if (original) {
      const price = model === original.model ? original.price : undefined;
      value[name] = { ...original, name, model, price };
    } else {
      const message = `${pathName(path)} needs an adapter that the loop uses already, other than shell.`;
      const fix = `Use one of the loop's agents: ${Object.keys(agents).join(', ')}.`;
      flaws.push({ path: [...path, 'adapter'], message, fix });
    }
  }
  return { value, flaws };
}
