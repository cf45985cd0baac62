import type { Actor, Issue } from './fetch.js';

export type MayWrite = (login: string) => Promise<boolean>;

interface Act {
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
  const firstBy = async (acts: Act[], writer: boolean): Promise<Act | undefined> => {
    for (const act of acts) if ((await isWriter(act.by)) === writer) return act;
    return undefined;
  };

  const fix = `Someone with write access has to read it, and then set ${label === undefined ? 'a label' : `the label "${label}" anew`}.`;
  const vouched = await firstBy(vouchings(issue, label), true);
  if (!vouched) {
    return `Nobody with write access ${label === undefined ? 'opened or labelled' : 'labelled'} issue ${issue.number}. ${fix}`;
  }

  const edit = await firstBy(
    edits(issue).filter(({ at }) => at >= vouched.at),
    false,
  );
  if (edit) {
    return `Issue ${issue.number} was edited afterwards by ${nameOf(edit.by)}, who has no write access. ${fix}`;
  }
  return knowsHistorySince(issue, vouched.at)
    ? undefined
    : `Issue ${issue.number} has been edited too often to tell by whom. ${fix}`;
}

/** The last setting of each label that counts, newest first. */
function vouchings(
  { labels, timelineItems, createdAt, author }: Issue,
  wanted: string | undefined,
): Act[] {
  const settings = labels.nodes
    .filter(({ name }) => name.toLowerCase() === (wanted ?? name).toLowerCase())
    .flatMap(({ name }) => timelineItems.nodes.findLast(({ label }) => label?.name === name) ?? [])
    .map((event) => ({ at: event.createdAt, by: event.actor }))
    .sort((a, b) => b.at.localeCompare(a.at));
  return wanted === undefined ? [...settings, { at: createdAt, by: author }] : settings;
}

function edits({ userContentEdits, timelineItems }: Issue): Act[] {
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
