import type { DeclaredEnv } from '../process/environment.js';

export type Severity = 'high' | 'medium' | 'low';

interface NodeBase {
  id: string;
  /** Every direct dependency, those implied by `of` included. A panel stands for all its members. */
  after: string[];
  weight: number;
  timeoutMs: number;
}

interface AgentNodeBase extends NodeBase {
  agent: string;
  prompt?: string;
  /** On a later member of a probing panel: the first member, which must pass before this starts. */
  probe?: string;
}

export interface PlannerNode extends AgentNodeBase {
  role: 'planner';
  /** Resolved from the planner or its critics. */
  rounds: number;
  generatesGraph: boolean;
  /** Its graph must list the requirements, each with a node that builds it and one that proves it. */
  coverage?: boolean;
}

export interface ExecutorNode extends AgentNodeBase {
  role: 'executor';
  freshContext: boolean;
  isolated: boolean;
}

export interface CriticNode extends AgentNodeBase {
  role: 'critic';
  of: string[];
  blind: boolean;
  threshold?: number;
  blockOn?: Severity;
}

export interface JudgeNode extends AgentNodeBase {
  role: 'judge';
  of: string[];
  /** The text, also where the loopfile named a file. */
  rubric?: string;
  threshold: number;
}

export interface SynthesizerNode extends AgentNodeBase {
  role: 'synthesizer';
  adjudicate: boolean;
}

export interface GateNode extends NodeBase {
  role: 'gate';
  prompt?: string;
}

export interface Expectation {
  exit?: number;
  output?: string;
  file?: string;
  metric?: { file: string; key: string; min?: number; max?: number };
}

/** Has exactly one of `run` and `scan`. */
export interface TesterNode extends NodeBase {
  role: 'tester';
  run?: string;
  scan?: 'auto' | string[];
  expect: Expectation;
  env: DeclaredEnv;
  retries: number;
  /** A glob of the JUnit XML or TAP files that the command writes. */
  report?: string;
  focus?: string;
}

export type ReviewerNode = CriticNode | JudgeNode;
export type AgentNode = PlannerNode | ExecutorNode | ReviewerNode | SynthesizerNode;
export type LoopNode = AgentNode | GateNode | TesterNode;
export type Role = LoopNode['role'];

export const callsAgent = (node: LoopNode): node is AgentNode => 'agent' in node;

export function isReviewer(node: LoopNode): node is ReviewerNode {
  return node.role === 'critic' || node.role === 'judge';
}

export function isCheck(node: LoopNode): node is ReviewerNode | GateNode | TesterNode {
  return isReviewer(node) || node.role === 'gate' || node.role === 'tester';
}
