import { Refusal } from '../../errors/refusal.js';
import type { Api } from '../../github/api/client.js';
import { describeFailure } from '../../github/api/failures.js';
import { MAX_ITEMS } from '../item.js';

/** Null once the account has been deleted. */
export type Actor = { __typename: string; login: string } | null;

export interface Issue {
  number: number;
  title: string;
  body: string;
  createdAt: string;
  author: Actor;
  labels: { nodes: { name: string }[] };
  /** Newest first. */
  userContentEdits: {
    pageInfo: { hasNextPage: boolean };
    nodes: { editedAt: string; editor: Actor }[];
  };
  /** Oldest first. Those without a label are changes of title. */
  timelineItems: {
    pageInfo: { hasPreviousPage: boolean };
    nodes: { createdAt: string; actor: Actor; label?: { name: string } }[];
  };
}

// Only GraphQL says who edited a text. It also gives the text and its history as of one moment.
const FIELDS = `
  fragment who on Actor { __typename login }
  fragment fields on Issue {
    number title body createdAt
    author { ...who }
    labels(first: 100) { nodes { name } }
    userContentEdits(first: 100) { pageInfo { hasNextPage } nodes { editedAt editor { ...who } } }
    timelineItems(last: 100, itemTypes: [LABELED_EVENT, RENAMED_TITLE_EVENT]) {
      pageInfo { hasPreviousPage }
      nodes {
        ... on LabeledEvent { createdAt actor { ...who } label { name } }
        ... on RenamedTitleEvent { createdAt actor { ...who } }
      }
    }
  }`;

const ISSUE_QUERY = `query ($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) { issue(number: $number) { ...fields } }
} ${FIELDS}`;

const LABELLED_ISSUES_QUERY = `query ($owner: String!, $repo: String!, $label: String!, $after: String) {
  repository(owner: $owner, name: $repo) {
    issues(labels: [$label], states: OPEN, first: 50, after: $after, orderBy: { field: CREATED_AT, direction: ASC }) {
      pageInfo { hasNextPage endCursor }
      nodes { ...fields }
    }
  }
} ${FIELDS}`;

interface Page {
  issues: { pageInfo: { hasNextPage: boolean; endCursor: string }; nodes: Issue[] };
}

export async function fetchIssue(api: Api, number: number): Promise<Issue> {
  return (await queryRepository<{ issue: Issue }>(api, ISSUE_QUERY, { number })).issue;
}

/** The open issues that have a label, oldest first, up to the limit on a queue's items. */
export async function* labelledIssues(api: Api, label: string): AsyncGenerator<Issue> {
  let after: string | undefined;
  for (let count = 0; count < MAX_ITEMS;) {
    const { issues }: Page = await queryRepository<Page>(api, LABELLED_ISSUES_QUERY, {
      label,
      after,
    });
    yield* issues.nodes;
    if (!issues.pageInfo.hasNextPage) return;
    after = issues.pageInfo.endCursor;
    count += issues.nodes.length;
  }
}

async function queryRepository<T>(
  { octokit, repo }: Api,
  query: string,
  variables: object,
): Promise<T> {
  try {
    return (await octokit.graphql<{ repository: T }>(query, { ...repo, ...variables })).repository;
  } catch (error) {
    throw new Refusal(
      'issues-unavailable',
      `Could not read issues of ${repo.owner}/${repo.repo} (${describeFailure(error)}). Check the number, and that the token has \`issues: read\`.`,
    );
  }
}
