import proposalSchema from '../../generated/schemas/generated-graph.js';

/** A code block, with its text in group 2. The end of the reply closes one that was left open. */
const FENCED_BLOCK = /^(`{3,})[\w ]*\n(.*?)(?:^\1`* *$|(?!.))/gms;
/** Has `graph:` or `edits:` at the margin, or is JSON. */
const LOOKS_LIKE_PROPOSAL = /^(?:graph|edits):|^\s*\{\s*"/m;
const TOP_LEVEL_KEY = new RegExp(
  `^(${Object.keys(proposalSchema.root.properties ?? {}).join('|')}):`,
);
/** Indented, blank, a comment, a closing bracket, or a key in lower case. */
const YAML_LINE = /^(\s|$|#|[\]}]|[a-z][\w-]*:( |$))/;

/** Models wrap their YAML in fences and remarks. Takes the last fenced graph, or the bare one. */
export function yamlIn(reply: string): string {
  const blocks = [...reply.matchAll(FENCED_BLOCK)].map(([, , block = '']) => block);
  return blocks.findLast((block) => LOOKS_LIKE_PROPOSAL.test(block)) ?? bareYamlIn(reply);
}

/** From the first key of a proposal to the first line of prose. */
function bareYamlIn(reply: string): string {
  const lines = reply.split('\n');
  const start = lines.findIndex((line) => TOP_LEVEL_KEY.test(line));
  if (start < 0) return reply.trimStart().startsWith('{') ? reply : '{}';
  const end = lines.findIndex(
    (line, index) => index > start && !YAML_LINE.test(line) && !isListItem(line, lines[index - 1]),
  );
  return lines.slice(start, end < 0 ? undefined : end).join('\n');
}

/** Unlike a bullet in prose, an item at the margin follows its key or another item. */
function isListItem(line: string, previous = ''): boolean {
  return /^- [{\w]/.test(line) && /^(\s|- )|:\s*$/.test(previous);
}
