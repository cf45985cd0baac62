import type { NodeView } from '../view.js';
import { MARKS } from './marks.js';

/** GitHub refuses to draw more edges than this. */
const MAX_EDGES = 500;

/** Mermaid reads `#number;` as a character, so no name can end its label or add a statement. */
const label = (text: string): string =>
  text.replace(/[^\p{L}\p{N} -]/gu, (character) => `#${character.codePointAt(0) ?? 0};`);

export function mermaidGraph(nodes: readonly NodeView[]): string {
  const names = new Map(nodes.map(({ id }, index) => [id, `n${index}`]));
  const name = (id: string): string => names.get(id) ?? '';
  const edges = nodes.flatMap(({ id, after }) =>
    after.map((from) => `  ${name(from)} --> ${name(id)}`),
  );
  if (edges.length > MAX_EDGES) return `The graph has ${edges.length} edges, too many to draw.`;
  const boxes = nodes.map(
    ({ id, role, status }) =>
      `  ${name(id)}["${MARKS[status]} ${label(id)}<br>${role}, ${status}"]`,
  );
  return ['```mermaid', 'flowchart LR', ...boxes, ...edges, '```'].join('\n');
}
