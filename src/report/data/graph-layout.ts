import { Graph, layout, type EdgeLabel, type GraphLabel, type NodeLabel } from '@dagrejs/dagre';

type Point = [x: number, y: number];

/** Where to draw a graph, in pixels from its top left. */
export interface GraphLayout {
  width: number;
  height: number;
  box: { width: number; height: number };
  /** Each node's top left corner, in the order that the nodes were given. */
  corners: Point[];
  edges: Point[][];
}

const BOX = { width: 168, height: 48 };
/** Past these a drawing tells nobody anything, and takes seconds to lay out. */
const MAX_NODES = 300;
const MAX_EDGES = 600;

/** Undefined for a graph that is too large to draw. */
export function layOut(nodes: readonly { id: string; after: string[] }[]): GraphLayout | undefined {
  // Numbered, because dagre keeps nodes in plain objects and `constructor` is a fair id.
  const numbers = new Map(nodes.map(({ id }, index) => [id, String(index)]));
  const links = nodes.flatMap(({ after }, to) =>
    after.map((id) => [numbers.get(id) ?? '', String(to)] as const),
  );
  if (nodes.length > MAX_NODES || links.length > MAX_EDGES) return undefined;

  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>();
  graph.setGraph({ rankdir: 'LR', nodesep: 14, ranksep: 40, edgesep: 8 });
  for (const number of numbers.values()) graph.setNode(number, { ...BOX });
  for (const [from, to] of links) graph.setEdge(from, to, {});
  layout(graph);

  const centreOf = (number: string): Point => [
    graph.node(number).x ?? 0,
    graph.node(number).y ?? 0,
  ];
  const shifted = ([x, y]: Point, dx: number, dy = 0): Point => [x + dx, y + dy];
  const { width = 0, height = 0 } = graph.graph();
  return {
    width,
    height,
    box: BOX,
    corners: [...numbers.values()].map((n) =>
      shifted(centreOf(n), -BOX.width / 2, -BOX.height / 2),
    ),
    edges: links.map(([from, to]) => [
      shifted(centreOf(from), BOX.width / 2),
      ...(graph.edge(from, to).points ?? []).slice(2, -2).map(({ x, y }): Point => [x, y]),
      shifted(centreOf(to), -BOX.width / 2),
    ]),
  };
}
