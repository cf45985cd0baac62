import { HttpError } from './http.js';
import type { Remote } from './remote.js';
import type { Routes } from './state.js';

const writeBlob = (remote: Remote, content: string | Buffer) =>
  remote.gitWith(content, 'hash-object', '-w', '--stdin');

/** The Git database endpoints, acting on the real remote. */
export const GIT_ROUTES: Routes = {
  'POST /repos/{owner}/{repo}/git/blobs': {
    needs: 'contents',
    handle: ({ body }, { remote }) => ({
      status: 201,
      body: { sha: writeBlob(remote, Buffer.from(body.content, body.encoding)) },
    }),
  },
  'POST /repos/{owner}/{repo}/git/trees': {
    needs: 'contents',
    handle({ body }, { remote }) {
      const entries = body.tree.map(({ path, mode, sha, content }: Record<string, string>) =>
        sha === null
          ? `0 ${'0'.repeat(40)}\t${path}\0`
          : `${mode} ${sha ?? writeBlob(remote, content)}\t${path}\0`,
      );
      remote.git('read-tree', body.base_tree);
      remote.gitWith(entries.join(''), 'update-index', '-z', '--index-info');
      return { status: 201, body: { sha: remote.git('write-tree') } };
    },
  },
  'POST /repos/{owner}/{repo}/git/commits': {
    needs: 'contents',
    handle: ({ body }, { remote }) => ({
      status: 201,
      body: { sha: remote.gitWith(body.message, 'commit-tree', body.tree, '-p', body.parents[0]) },
    }),
  },
  'POST /repos/{owner}/{repo}/git/refs': {
    needs: 'contents',
    handle({ body }, { remote }) {
      if (remote.git('for-each-ref', body.ref)) {
        throw new HttpError(422, 'Reference already exists');
      }
      remote.git('update-ref', body.ref, body.sha);
      return { status: 201, body };
    },
  },
  'PATCH /repos/{owner}/{repo}/git/refs/{ref}': {
    needs: 'contents',
    handle({ params, body }, { remote }) {
      const ref = `refs/${params.ref}`;
      if (!body.force && remote.git('rev-list', `${body.sha}..${ref}`)) {
        throw new HttpError(422, 'Update is not a fast forward');
      }
      remote.git('update-ref', ref, body.sha);
      return { body };
    },
  },
};
