import { graphOf } from '../../loopfile/graph.js';
import type { Loop } from '../../loopfile/loop.js';
import { reachOf, type Reach } from './events.js';
import { asksPeople } from './needs.js';

export const DELIVERIES = ['patch', 'push', 'pull-request'] as const;
export type Delivery = (typeof DELIVERIES)[number];

export interface Grant {
  scope: string;
  access: 'read' | 'write';
  reason: string;
}

/** The jobs that a loop needs, and what each may do. Only `loop` runs agents and the project's code. */
export interface Design {
  reach: Reach;
  /** What happens to a verified change, on a pull request and on any other event. */
  delivery: { onPullRequest: Delivery; otherwise: Delivery };
  grants: { loop: Grant[]; publish?: Grant[]; respond?: Grant[] };
}

const read = (scope: string, reason: string): Grant => ({ scope, access: 'read', reason });
const write = (scope: string, reason: string): Grant => ({ scope, access: 'write', reason });

const RESUME = read('actions', 'to resume from the artifact when the cache has lost a checkpoint');
const CHECK_OUT = read('contents', 'to check out the code');
const CHECK_RUN = write('checks', 'for the check run');
const COMMENT = write('pull-requests', 'for the comment');
const ANSWERS = read('pull-requests', 'for answers to gates, and earlier findings');
const RESPOND = [
  write('actions', 'to re-run the waiting workflow run'),
  CHECK_OUT,
  read('pull-requests', "to find that run in loopseal's comment"),
];

export const QUEUE_GRANTS = {
  plan: [
    CHECK_OUT,
    read('issues', 'for labelled issues, and answers on the digest'),
    read('pull-requests', 'for what is done already'),
  ],
  work: [
    RESUME,
    write('contents', "to push each item's branch"),
    read('issues', 'for labelled issues'),
    write('pull-requests', "to open each item's pull request"),
  ],
  triage: [
    CHECK_OUT,
    write('issues', 'for the digest'),
    read('pull-requests', 'for those that a vanished job opened'),
  ],
};

export function designOf(loop: Loop, deliver?: Delivery): Design {
  const reach = reachOf(loop);
  const { pullRequests } = reach;
  const delivery: Design['delivery'] = changesFiles(loop)
    ? { onPullRequest: deliver ?? 'push', otherwise: deliver ?? 'pull-request' }
    : { onPullRequest: 'patch', otherwise: 'patch' };
  const respond = asksPeople(loop) ? RESPOND : undefined;
  if (delivery.otherwise === 'patch') {
    return {
      reach,
      delivery,
      grants: { loop: [RESUME, CHECK_RUN, CHECK_OUT, ...(pullRequests ? [COMMENT] : [])], respond },
    };
  }
  const opens = deliveriesOf({ reach, delivery }).includes('pull-request');
  const purposes = [pullRequests && 'for the comment', opens && 'to open a pull request'].filter(
    Boolean,
  );
  const publish = [
    CHECK_RUN,
    write('contents', 'to push the verified change'),
    ...(purposes.length > 0 ? [write('pull-requests', purposes.join(', and '))] : []),
  ];
  return {
    reach,
    delivery,
    grants: { loop: [RESUME, CHECK_OUT, ...(pullRequests ? [ANSWERS] : [])], publish, respond },
  };
}

/** Those that the workflow's events can lead to, that of a pull request first. */
export function deliveriesOf({ reach, delivery }: Omit<Design, 'grants'>): Delivery[] {
  const onPullRequest = reach.pullRequests ? [delivery.onPullRequest] : [];
  return [...new Set([...onPullRequest, ...(reach.others ? [delivery.otherwise] : [])])];
}

function changesFiles({ nodes }: Loop): boolean {
  return [...graphOf(nodes).values()].some(
    ({ node, writes }) => writes || (node.role === 'planner' && node.generatesGraph),
  );
}
