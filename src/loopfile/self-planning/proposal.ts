import { stringify } from 'yaml';
import proposalSchema from '../../generated/schemas/generated-graph.js';
import { checkSchema, type SchemaCheck } from '../document/check-schema.js';
import { quoted, suggestion, type Flaw, type Problem } from '../document/problem.js';
import type { Source } from '../document/source.js';
import { cleanText } from '../document/text.js';
import { parseYaml } from '../document/yaml.js';
import { entriesOf, type OneOrMore, type WrittenGuards, type WrittenLoop } from '../written.js';

export interface Requirement {
  requirement: string;
  built_by: OneOrMore;
  proved_by: OneOrMore;
}

interface Edit {
  node: string;
  set?: Record<string, unknown>;
  remove?: boolean;
}

/** Follows schema/generated-graph.schema.json. */
export interface Proposal extends WrittenGuards, Pick<WrittenLoop, 'graph' | 'agents' | 'rails'> {
  requirements?: Requirement[];
  edits?: Edit[];
}

/** A `proposal` has the right types, but holds only what was valid if there are `problems`. */
export type Reading = { problems: Problem[] } & (
  { proposal: Proposal; source: Source; schema: SchemaCheck } | { proposal?: undefined }
);

/** Problems are located in the YAML of the reply, as if it were a file of this name. */
const PROPOSAL = 'proposal';

const FENCED = /^(`{3,})[\w ]*\n(.*?)(?:^\1`* *$|(?!.))/gms;
const MAIN_KEY = /^(?:graph|edits):|^\s*\{\s*"/m;
const TOP_KEY = new RegExp(`^(${Object.keys(proposalSchema.root.properties ?? {}).join('|')}):`);
const YAML_LINE = /^(\s|$|#|[\]}]|[a-z][\w-]*:( |$))/;

export const proposalText = (proposal: Proposal): string =>
  stringify(proposal, { lineWidth: 0, aliasDuplicateObjects: false });

/** Reads a planner's reply. A list of edits is applied to `previous`, an earlier proposal's text. */
export function readProposal(reply: string, previous?: string): Reading {
  const reading = read(yamlIn(cleanText(reply)));
  if (!reading.proposal?.edits) return reading;
  const { proposal, source, problems } = reading;
  const base = previous === undefined ? undefined : read(previous).proposal;
  const flaws: Flaw[] = [];
  const edited = base && !proposal.graph ? applyEdits(base, proposal, flaws) : undefined;
  if (!edited) {
    const why = base ? 'cannot stand beside "graph"' : 'has no valid proposal to apply to';
    flaws.push({ path: ['edits'], message: `"edits" ${why}.`, fix: 'Send the whole graph.' });
  }
  const all = [...problems, ...flaws.map((flaw) => source.locate(flaw))];
  return edited && all.length === 0 ? read(proposalText(edited)) : { problems: all };
}

function read(text: string): Reading {
  const { source, problems } = parseYaml(PROPOSAL, text);
  if (!source) return { problems };
  const schema = checkSchema(source, proposalSchema);
  const located = schema.flaws.map((flaw) => source.locate(flaw));
  return { proposal: source.data ?? {}, source, schema, problems: [...problems, ...located] };
}

/** Models wrap their YAML in fences and remarks. Takes the last fenced graph, or the bare one. */
function yamlIn(reply: string): string {
  const blocks = [...reply.matchAll(FENCED)].map(([, , block = '']) => block);
  const fenced = blocks.findLast((block) => MAIN_KEY.test(block));
  if (fenced !== undefined) return fenced;
  const lines = reply.split('\n');
  const start = lines.findIndex((line) => TOP_KEY.test(line));
  if (start < 0) return reply.trimStart().startsWith('{') ? reply : '{}';
  let end = start + 1;
  const inList = (at: number): boolean =>
    /^- [{\w]/.test(lines[at] ?? '') && /^(\s|- )|:\s*$/.test(lines[at - 1] ?? '');
  while (end < lines.length && (YAML_LINE.test(lines[end] ?? '') || inList(end))) end++;
  return lines.slice(start, end).join('\n');
}

function applyEdits(base: Proposal, { edits = [], ...rest }: Proposal, flaws: Flaw[]): Proposal {
  const graph = new Map(entriesOf(base.graph));
  for (const [index, { node, set, remove = false }] of edits.entries()) {
    const path = ['edits', index];
    if (remove === (set !== undefined)) {
      const message = `The edit of ${quoted(node)} needs exactly one of "set" and "remove: true".`;
      flaws.push({ path, message, fix: 'For example: { node: test, set: { run: npm test } }' });
    } else if (!remove) {
      const keys = Object.entries<unknown>({ ...graph.get(node), ...set });
      graph.set(node, Object.fromEntries(keys.filter(([, value]) => value !== null)));
    } else if (!graph.delete(node)) {
      const message = `There is no node ${quoted(node)} to remove.`;
      flaws.push({ path, message, fix: suggestion(node, [...graph.keys()]) });
    }
  }
  return {
    ...base,
    ...rest,
    graph: Object.fromEntries(graph),
    agents: rest.agents ? { ...base.agents, ...rest.agents } : base.agents,
    rails: rest.rails ? { ...base.rails, ...rest.rails } : base.rails,
  };
}
