import { graphOf } from '../../loopfile/graph.js';
import type { Loop } from '../../loopfile/loop.js';
import { unique } from '../../values/lists.js';
import { asksPeople } from './needs.js';
import { eventKindsOf, type EventKinds } from './triggers/events.js';

export const DELIVERIES = ['patch', 'push', 'pull-request'] as const;
export type Delivery = (typeof DELIVERIES)[number];

export interface Grant {
  scope: string;
  access: 'read' | 'write';
  reason: string;
}

/** The jobs that a loop needs, and what each may do. Only `loop` runs agents and the project's code. */
export interface Design {
  events: EventKinds;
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
  const events = eventKindsOf(loop);
  const delivery: Design['delivery'] = changesFiles(loop)
    ? { onPullRequest: deliver ?? 'push', otherwise: deliver ?? 'pull-request' }
    : { onPullRequest: 'patch', otherwise: 'patch' };
  const deliveries = deliveriesOf({ events, delivery });
  const grants =
    delivery.otherwise === 'patch' ? oneJobGrants(events) : twoJobGrants(events, deliveries);
  return {
    events,
    delivery,
    grants: { ...grants, respond: asksPeople(loop) ? RESPOND : undefined },
  };
}

function oneJobGrants({ pullRequests }: EventKinds): Design['grants'] {
  return { loop: [RESUME, CHECK_RUN, CHECK_OUT, ...(pullRequests ? [COMMENT] : [])] };
}

function twoJobGrants({ pullRequests }: EventKinds, deliveries: Delivery[]): Design['grants'] {
  const reasons = [
    ...(pullRequests ? [COMMENT.reason] : []),
    ...(deliveries.includes('pull-request') ? ['to open a pull request'] : []),
  ];
  return {
    loop: [RESUME, CHECK_OUT, ...(pullRequests ? [ANSWERS] : [])],
    publish: [
      CHECK_RUN,
      write('contents', 'to push the verified change'),
      ...(reasons.length > 0 ? [write('pull-requests', reasons.join(', and '))] : []),
    ],
  };
}

/** Those that the workflow's events can lead to, that of a pull request first. */
export function deliveriesOf({ events, delivery }: Omit<Design, 'grants'>): Delivery[] {
  const onPullRequest = events.pullRequests ? [delivery.onPullRequest] : [];
  return unique([...onPullRequest, ...(events.others ? [delivery.otherwise] : [])]);
}

function changesFiles({ nodes }: Loop): boolean {
  return [...graphOf(nodes).values()].some(
    ({ node, writes }) => writes || (node.role === 'planner' && node.generatesGraph),
  );
}
