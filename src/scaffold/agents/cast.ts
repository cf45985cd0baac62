import { AGENT_CLIS } from '../../agents/cli/facts.js';
import { splitModel } from '../../agents/providers.js';
import { ADAPTERS } from '../../agents/table.js';
import { Refusal } from '../../errors/refusal.js';
import type { AdapterName } from '../../loopfile/agent.js';
import { suggestion } from '../../loopfile/document/problem.js';
import type { Env } from '../../process/environment.js';
import type { AgentChoice } from '../templates/choices.js';
import { isTier, modelsOf, OWN_MODELS, type Tier } from './models.js';
import { offersIn, rank, READINESS, type Offer } from './offers.js';

/** By the agent's name in the loopfile: `adapter`, `adapter:tier`, `adapter:model` or `shell:command`. */
export type Casting = Record<string, string | undefined>;

/** Chooses an agent for each of a template's parts: `worker`, `planner` and `reviewer`. */
export function castAgents(
  parts: string[],
  casting: Casting,
  env: Env,
): Record<string, AgentChoice> {
  const offers = offersIn(env);
  const [best] = offers.map((offer) => choiceOf(offer, 'medium'));
  const asked = (part: string, tier: Tier): AgentChoice | undefined =>
    casting[part] === undefined ? undefined : readAgent(casting[part], tier, offers);
  const worker = asked('worker', 'medium') ?? best ?? {};
  const reviewer = asked('reviewer', 'medium');
  const isOwnJudge = parts.includes('worker') && reviewer?.model === worker.model;
  const cast: Record<string, AgentChoice | undefined> = {
    planner: asked('planner', 'strong') ?? atTier(worker, 'strong', offers),
    reviewer: isOwnJudge ? asked('reviewer', 'strong') : reviewer,
  };
  if (parts.includes('worker')) cast.reviewer ??= reviewerFor(worker, offers);
  return Object.fromEntries(parts.map((part) => [part, cast[part] ?? worker]));
}

/** Another maker's model, if one is as ready as the worker. Otherwise, another of the same maker's. */
export function reviewerFor(worker: AgentChoice, offers: Offer[]): AgentChoice {
  const own = offerOf(worker, offers);
  if (!own) return worker;
  const bar = Math.min(rank(own), READINESS.indexOf('needs a key'));
  const other = offers.find((offer) => offer.family !== own.family && rank(offer) <= bar);
  if (other) return choiceOf(other, 'medium');
  const strong = choiceOf(own, 'strong');
  return strong.model === worker.model ? choiceOf(own, 'medium') : strong;
}

export function choiceOf({ adapter, family }: Offer, tier: Tier): AgentChoice {
  return { adapter, model: modelsOf(adapter, family)?.[tier], command: undefined };
}

/** Nothing for an agent that has no tiers, such as a script or another host's model. */
export function offerOf({ adapter, model }: AgentChoice, offers: Offer[]): Offer | undefined {
  const family = (adapter && OWN_MODELS[adapter]?.family) ?? splitModel(model ?? '').host;
  return offers.find((offer) => offer.adapter === adapter && (!model || offer.family === family));
}

function atTier(agent: AgentChoice, tier: Tier, offers: Offer[]): AgentChoice {
  const offer = offerOf(agent, offers);
  return offer ? choiceOf(offer, tier) : agent;
}

export function readAgent(typed: string, usualTier: Tier, offers: Offer[]): AgentChoice {
  const [name = '', ...rest] = typed.split(':');
  const adapter = adapterNamed(name.trim());
  const detail = rest.join(':').trim() || undefined;
  const bare = { adapter, model: undefined, command: undefined };
  if (adapter === 'shell') {
    return { ...bare, command: detail ?? refuseBare(name, 'shell:./agent.sh') };
  }
  if (detail && !isTier(detail)) return { ...bare, model: detail };
  if (adapter === 'ollama') return refuseBare(name, 'ollama:qwen3-coder');
  return atTier(bare, detail && isTier(detail) ? detail : usualTier, offers);
}

function adapterNamed(name: string): AdapterName {
  const byBinary = Object.entries(AGENT_CLIS).find(([, { binary }]) => binary === name)?.[0];
  if (Object.hasOwn(ADAPTERS, byBinary ?? name)) return (byBinary ?? name) as AdapterName;
  throw new Refusal(
    'unknown-agent',
    `There is no agent "${name}". ${suggestion(name, Object.keys(ADAPTERS))}`,
  );
}

function refuseBare(name: string, example: string): never {
  throw new Refusal(
    'usage',
    `The agent ${name} must be told what to run. Write it as '${example}'.`,
  );
}
