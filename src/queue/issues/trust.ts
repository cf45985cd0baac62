import type { Actor, Issue } from './fetch.js';

type MayWrite = (login: string) => Promise<boolean>;

interface IssueEvent {
  at: string;
  by: Actor;
}

const nameOf = (actor: Actor): string => actor?.login ?? 'a deleted account';

/**
 * Why an issue may not become a goal, if it may not. Someone with write access must have set the
 * label, and nobody without it may have edited the text since. With no label named, any label
 * counts, and so does having opened the issue.
 */
export async function distrustOf(
  issue: Issue,
  label: string | undefined,
  mayWrite: MayWrite,
): Promise<string | undefined> {
  // An App that labels issues does what their authors ask for.
  const isWriter = async (actor: Actor): Promise<boolean> =>
    actor?.__typename === 'User' && (await mayWrite(actor.login));

  const endorsed = label === undefined ? 'opened or labelled' : 'labelled';
  const labelToSet = label === undefined ? 'a label' : `the label "${label}" anew`;
  const fix = `Someone with write access has to read it, and then set ${labelToSet}.`;
  const endorsement = await findAsync(endorsements(issue, label), ({ by }) => isWriter(by));
  if (!endorsement) return `Nobody with write access ${endorsed} issue ${issue.number}. ${fix}`;

  const laterEdits = edits(issue).filter(({ at }) => at >= endorsement.at);
  const edit = await findAsync(laterEdits, async ({ by }) => !(await isWriter(by)));
  if (edit) {
    return `Issue ${issue.number} was edited afterwards by ${nameOf(edit.by)}, who has no write access. ${fix}`;
  }
  return knowsHistorySince(issue, endorsement.at)
    ? undefined
    : `Issue ${issue.number} has been edited too often to tell by whom. ${fix}`;
}

async function findAsync<T>(
  items: T[],
  test: (item: T) => Promise<boolean>,
): Promise<T | undefined> {
  for (const item of items) if (await test(item)) return item;
  return undefined;
}

/** The last setting of each label that counts, newest first. */
function endorsements(
  { labels, timelineItems, createdAt, author }: Issue,
  wanted: string | undefined,
): IssueEvent[] {
  const settings = labels.nodes
    .filter(({ name }) => name.toLowerCase() === (wanted ?? name).toLowerCase())
    .flatMap(({ name }) => timelineItems.nodes.findLast(({ label }) => label?.name === name) ?? [])
    .map((event) => ({ at: event.createdAt, by: event.actor }))
    .sort((a, b) => b.at.localeCompare(a.at));
  return wanted === undefined ? [...settings, { at: createdAt, by: author }] : settings;
}

function edits({ userContentEdits, timelineItems }: Issue): IssueEvent[] {
  return [
    ...userContentEdits.nodes.map(({ editedAt, editor }) => ({ at: editedAt, by: editor })),
    ...timelineItems.nodes
      .filter(({ label }) => !label)
      .map(({ createdAt, actor }) => ({ at: createdAt, by: actor })),
  ];
}

function knowsHistorySince(
  { userContentEdits: edited, timelineItems: events }: Issue,
  at: string,
): boolean {
  return (
    (!edited.pageInfo.hasNextPage || edited.nodes.some(({ editedAt }) => editedAt < at)) &&
    (!events.pageInfo.hasPreviousPage || events.nodes.some(({ createdAt }) => createdAt <= at))
  );
}
