/** What a person is asked to approve. */
export interface GateRequest {
  /** The same for as long as what is shown is the same. An answer counts only for its own id. */
  id: string;
  /** A gate, or the guard that asks. */
  node: string;
  question: string;
  /** Untrusted text: plans, outputs, objections and the diff. */
  shown: { title: string; text: string; kind: 'text' | 'diff' }[];
  /** Set when the approval covers this tree. */
  tree?: string;
}

export type GateAnswer =
  | { approved: true; by: string }
  /** Without feedback, a rejection halts the run. */
  | { approved: false; by: string; feedback?: string };
