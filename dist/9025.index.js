export const id = 9025;
export const ids = [9025];
export const modules = {

/***/ 69297:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ surfacesFor),
/* harmony export */   s: () => (/* binding */ readSettings)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81729);


/** Reads them all at once, so that a bad one is refused before anything is spent. */
function readSettings() {
    const token = (0,_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .textInput */ ._Z)('github-token') ?? '';
    const pushToken = (0,_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .textInput */ ._Z)('push-token') ?? token;
    const ledgerKey = (0,_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .textInput */ ._Z)('ledger-key');
    for (const secret of new Set([token, pushToken, ledgerKey]))
        if (secret)
            (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setSecret */ .Pq)(secret);
    return {
        token,
        pushToken,
        surfaces: {
            check: (0,_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .flagInput */ .tc)('check', true) && token !== '',
            comment: (0,_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .flagInput */ .tc)('comment', true) && token !== '',
        },
        checkpoint: (0,_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .flagInput */ .tc)('checkpoint', true),
        artifact: (0,_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .flagInput */ .tc)('artifact', true),
        deliver: (0,_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .choiceInput */ .ij)('deliver', ['patch', 'push', 'pull-request']),
        commitMessage: (0,_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .textInput */ ._Z)('commit-message'),
        sign: (0,_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .flagInput */ .tc)('sign-commits'),
        ledgerKey,
        autoApprove: (0,_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .flagInput */ .tc)('auto-approve'),
        fresh: (0,_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .flagInput */ .tc)('fresh'),
        maxWaves: (0,_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .numberInput */ .QR)('max-waves', { whole: true }),
        prBudgetUsd: (0,_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .numberInput */ .QR)('pr-budget-usd'),
    };
}
/** A run of the testers alone is not worth a comment. */
function surfacesFor({ surfaces }, testersOnly = false) {
    return testersOnly ? { ...surfaces, comment: false } : surfaces;
}


/***/ }),

/***/ 99789:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ connect)
/* harmony export */ });
/* harmony import */ var _actions_github_lib_utils__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48282);
/* harmony import */ var _octokit_plugin_retry__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49735);
/* harmony import */ var _octokit_plugin_throttling__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86856);



const REQUEST_TIMEOUT_MS = 30_000;
/** A report is not worth holding a runner until the hour is over. */
const MAX_WAIT_SECONDS = 120;
const MAX_WAITS = 2;
/** The order matters. This way a 429 is waited out as GitHub asks, before any blind retry. */
const Client = _actions_github_lib_utils__WEBPACK_IMPORTED_MODULE_0__/* .GitHub */ .gq.plugin(_octokit_plugin_throttling__WEBPACK_IMPORTED_MODULE_1__/* .throttling */ .A, _octokit_plugin_retry__WEBPACK_IMPORTED_MODULE_2__/* .retry */ .L);
const proxiedFetch = _actions_github_lib_utils__WEBPACK_IMPORTED_MODULE_0__/* .defaults */ .NT.request?.fetch;
const ignore = () => undefined;
/** Octokit takes a body that breaks off for an empty one. Read here, it fails the request. */
async function fetchWhole(url, init) {
    const signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
    const response = await proxiedFetch(url, { ...init, signal });
    const body = await response.arrayBuffer();
    const { status, statusText, headers } = response;
    return new Response(body.byteLength > 0 ? body : null, { status, statusText, headers });
}
const shouldWait = (seconds, _request, _client, waits) => seconds <= MAX_WAIT_SECONDS && waits < MAX_WAITS;
function connect({ apiUrl, owner, repo }, token) {
    const octokit = new Client({
        auth: token || undefined,
        baseUrl: apiUrl,
        userAgent: 'loopseal',
        log: { debug: ignore, info: ignore, warn: ignore, error: ignore },
        throttle: { onRateLimit: shouldWait, onSecondaryRateLimit: shouldWait },
        request: { fetch: fetchWhole },
    });
    return { octokit, repo: { owner, repo }, token };
}


/***/ }),

/***/ 87985:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ mayWrite),
/* harmony export */   N: () => (/* binding */ isOwn)
/* harmony export */ });
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89961);

const ACTIONS_BOT = 'github-actions[bot]';
/** Asks once for each client and subject. A failure is not remembered. */
function memoized(ask) {
    const answers = new WeakMap();
    return async (api, subject = '') => {
        const known = answers.get(api) ?? new Map();
        const answer = known.get(subject) ?? (await ask(api, subject));
        answers.set(api, known.set(subject, answer));
        return answer;
    };
}
/** Whether a login may push. GitHub reports maintainers and custom roles by their base permission. */
const mayWrite = memoized(async ({ octokit, repo }, username) => {
    try {
        const { data } = await octokit.rest.repos.getCollaboratorPermissionLevel({ ...repo, username });
        return ['admin', 'maintain', 'write'].includes(data.permission);
    }
    catch (error) {
        if ((0,_failures_js__WEBPACK_IMPORTED_MODULE_0__/* .statusOf */ .c2)(error) === 404)
            return false;
        throw error;
    }
});
/** The token's own login. REST tells a person's, and only GraphQL tells an App's. */
const ownLogin = memoized(({ octokit }) => octokit.rest.users
    .getAuthenticated()
    .then(({ data }) => data.login)
    .catch(async () => {
    const reply = await octokit.graphql('{ viewer { login } }');
    return reply.viewer.login;
})
    .catch((error) => {
    // A wrong guess would lose the comment, and with it the spend so far.
    if ((0,_failures_js__WEBPACK_IMPORTED_MODULE_0__/* .isTransient */ .dg)(error))
        throw error;
    return ACTIONS_BOT;
}));
/** Whether this token, or a workflow's own, wrote something. */
async function isOwn(api, login) {
    return login === ACTIONS_BOT || login === (await ownLogin(api));
}


/***/ }),

/***/ 32343:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ parseCommand),
/* harmony export */   o: () => (/* binding */ readAuthorizedCommands)
/* harmony export */ });
/* harmony import */ var _api_people_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87985);

/** Blank lines and a short indent may come first. Four spaces would make it a code block. */
const COMMAND = /^(?:[ \t]*\r?\n)* {0,3}\/loopseal[^\S\r\n]+(approve|reject|retry|dismiss)[.!:,]?(?!\S)/i;
/** The id may have been copied with its backticks. */
const FINDING_AND_REASON = /^`?(\w+)`?[:,]?\s+(\S.*)$/s;
/** A command must open its comment, so that one which is quoted or discussed does nothing. */
function parseCommand(body) {
    const match = COMMAND.exec(body);
    if (!match)
        return undefined;
    const verb = match[1]?.toLowerCase();
    const text = body.slice(match[0].length).replaceAll('\r\n', '\n').trim();
    if (verb !== 'dismiss')
        return { verb, text };
    const [, finding, reason] = FINDING_AND_REASON.exec(text) ?? [];
    return finding && reason ? { verb, finding: finding.toLowerCase(), text: reason } : undefined;
}
/** The commands among `comments` that a person with write access wrote, and nobody edited. */
async function readAuthorizedCommands(api, comments) {
    const orders = [];
    for (const { id, body, user, created_at, updated_at } of comments) {
        const command = parseCommand(body ?? '');
        if (!command || !user || user.type === 'Bot' || created_at !== updated_at)
            continue;
        if (await (0,_api_people_js__WEBPACK_IMPORTED_MODULE_0__/* .mayWrite */ .J)(api, user.login))
            orders.push({ ...command, commentId: id, by: user.login });
    }
    return orders;
}


/***/ }),

/***/ 28787:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P3: () => (/* binding */ storedIn),
/* harmony export */   j$: () => (/* binding */ markedBody),
/* harmony export */   r7: () => (/* binding */ textIn),
/* harmony export */   we: () => (/* binding */ markerOf)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20011);


/** GitHub counts characters, so this many bytes always fit. */
const MAX_BODY_BYTES = 65_536;
const MAX_MEMORY_BYTES = 1024 * 1024;
const OPENING = '<!-- loopseal';
const DATA_ON_SECOND_LINE = /^.*\r?\n<!-- ([\w+/=]+) -->/;
/** Only counts at the very start of a body, where no quoted text can stand. */
const markerOf = (key) => key === undefined ? `${OPENING}:` : `${OPENING}:${(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .fingerprint */ .R)(key)} -->`;
/** A body that carries a marker, and data for the next run, above the text that `render` fits in. */
function markedBody(key, render, memory = null) {
    const data = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.deflateRawSync)(JSON.stringify(memory)).toString('base64');
    const header = `${markerOf(key)}\n<!-- ${data} -->\n`;
    // Other tools look for a marker anywhere in a body, so quoted ones are spoilt, at the same length.
    const text = render(MAX_BODY_BYTES - header.length).replaceAll(OPENING, '<!--_loopseal');
    return header + text;
}
/** What `render` wrote: all that follows the marker's line and the data's. */
const textIn = (body) => body.split('\n').slice(2).join('\n');
/** The data that `markedBody` stored, or undefined if someone has damaged it. */
function storedIn(body) {
    const [, data = ''] = DATA_ON_SECOND_LINE.exec(body) ?? [];
    try {
        const json = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.inflateRawSync)(Buffer.from(data, 'base64'), { maxOutputLength: MAX_MEMORY_BYTES });
        return JSON.parse(json.toString());
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 55698:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fo: () => (/* binding */ upsertIssue),
/* harmony export */   Iq: () => (/* binding */ ownPosts),
/* harmony export */   Ry: () => (/* binding */ findIssue),
/* harmony export */   fg: () => (/* binding */ listComments),
/* harmony export */   lB: () => (/* binding */ upsertComment)
/* harmony export */ });
/* harmony import */ var _api_failures_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89961);
/* harmony import */ var _api_people_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87985);
/* harmony import */ var _marker_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28787);



/** Every comment on an issue or a pull request, oldest first. */
function listComments({ octokit, repo }, issue) {
    const request = { ...repo, issue_number: issue, per_page: 100 };
    return octokit.paginate(octokit.rest.issues.listComments, request);
}
/** The posts that loopseal wrote under `key`, or under any key. Anyone can copy a marker. */
async function ownPosts(api, posts, key) {
    const own = [];
    for (const post of posts.filter(({ body }) => body?.startsWith((0,_marker_js__WEBPACK_IMPORTED_MODULE_2__/* .markerOf */ .we)(key)))) {
        if (await (0,_api_people_js__WEBPACK_IMPORTED_MODULE_1__/* .isOwn */ .N)(api, post.user?.login))
            own.push(post);
    }
    return own;
}
/**
 * Keeps one comment for `key`, updated in place.
 * @param body From `markedBody`.
 * @param comments As `listComments` has just returned them.
 */
async function upsertComment(api, { issue, key, body }, comments) {
    const { issues } = api.octokit.rest;
    const [existing] = await ownPosts(api, comments, key);
    try {
        if (existing) {
            return (await issues.updateComment({ ...api.repo, comment_id: existing.id, body })).data;
        }
    }
    catch (error) {
        // It was deleted a moment ago.
        if ((0,_api_failures_js__WEBPACK_IMPORTED_MODULE_0__/* .statusOf */ .c2)(error) !== 404)
            throw error;
    }
    return (0,_api_failures_js__WEBPACK_IMPORTED_MODULE_0__/* .writeOnce */ .Fq)(async (once) => (await issues.createComment({ ...api.repo, issue_number: issue, body, ...once })).data, async () => (await ownPosts(api, await listComments(api, issue), key))[0]);
}
/** The open issue that is kept for `key`. */
async function findIssue(api, key) {
    const { octokit, repo } = api;
    const request = { ...repo, state: 'open', per_page: 100 };
    const pages = octokit.paginate.iterator(octokit.rest.issues.listForRepo, request);
    for await (const { data } of pages) {
        const [issue] = await ownPosts(api, data, key);
        if (issue)
            return issue;
    }
    return undefined;
}
/** Keeps one open issue for `key`, updated in place. `existing` is what `findIssue` returned. */
async function upsertIssue(api, { key, ...text }, existing) {
    const { issues } = api.octokit.rest;
    if (existing) {
        return (await issues.update({ ...api.repo, issue_number: existing.number, ...text })).data;
    }
    return (0,_api_failures_js__WEBPACK_IMPORTED_MODULE_0__/* .writeOnce */ .Fq)(async (once) => (await issues.create({ ...api.repo, ...text, ...once })).data, () => findIssue(api, key));
}


/***/ }),

/***/ 36110:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  oM: () => (/* binding */ deliverAsPullRequest),
  X8: () => (/* binding */ deliverByPush),
  KT: () => (/* binding */ deliveredCommit)
});

// EXTERNAL MODULE: ./src/errors/system.ts
var system = __webpack_require__(78710);
// EXTERNAL MODULE: ./src/text/truncate.ts
var truncate = __webpack_require__(23377);
// EXTERNAL MODULE: ./src/github/api/failures.ts
var failures = __webpack_require__(89961);
// EXTERNAL MODULE: ./node_modules/p-retry/index.js + 1 modules
var p_retry = __webpack_require__(74995);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./src/workspace/change.ts
var change = __webpack_require__(95093);
;// CONCATENATED MODULE: ./src/github/delivery/signed-commit.ts


const MAX_INLINE_BYTES = 256 * 1024;
/** GitHub times out on a large tree, and advises building it in parts. */
const ITEMS_PER_REQUEST = 100;
const isDeletion = ({ kind }) => kind === 'deleted';
/** Makes a commit through the API. GitHub signs it when the token is a workflow's or an App's. */
async function createSignedCommit(api, trees, { parent, tree, message }) {
    const { git } = api.octokit.rest;
    const changes = await trees.changes(parent.tree, tree);
    // Deletions go first: GitHub refuses to delete a file from a folder that a new file has replaced.
    const ordered = changes.toSorted((a, b) => Number(isDeletion(b)) - Number(isDeletion(a)));
    let built = parent.tree;
    for (let start = 0; start < ordered.length; start += ITEMS_PER_REQUEST) {
        const items = [];
        for (const change of ordered.slice(start, start + ITEMS_PER_REQUEST)) {
            items.push(await treeItem(api, trees, change));
        }
        built = (await git.createTree({ ...api.repo, base_tree: built, tree: items })).data.sha;
    }
    if (built !== tree)
        throw new Error(`GitHub built tree ${built}, which is not the sealed one`);
    return (await git.createCommit({ ...api.repo, message, tree, parents: [parent.sha] })).data.sha;
}
async function treeItem(api, trees, { kind, path, before, after }) {
    const mode = (kind === 'deleted' ? before : after).mode;
    const item = { path, mode, type: mode === change/* SUBMODULE_MODE */.Fe ? 'commit' : 'blob' };
    if (kind === 'deleted')
        return { ...item, sha: null };
    if (item.type === 'commit')
        return { ...item, sha: after.oid };
    const { stdout: bytes } = await trees.git.run(['cat-file', 'blob', after.oid]);
    // Text travels with the tree, which saves a request for each file.
    if (bytes.length <= MAX_INLINE_BYTES && (0,external_node_buffer_.isUtf8)(bytes) && !bytes.includes(0)) {
        return { ...item, content: bytes.toString() };
    }
    const blob = { content: bytes.toString('base64'), encoding: 'base64' };
    return {
        ...item,
        sha: (await api.octokit.rest.git.createBlob({ ...api.repo, ...blob })).data.sha,
    };
}

// EXTERNAL MODULE: ./src/github/delivery/trailers.ts
var trailers = __webpack_require__(48222);
;// CONCATENATED MODULE: ./src/github/delivery/branch.ts




const BOT_NAME = 'github-actions[bot]';
const BOT_EMAIL = '41898282+github-actions[bot]@users.noreply.github.com';
/** Unsetting the dates undoes the fixed ones that snapshots have. */
const BOT_IDENTITY = {
    GIT_AUTHOR_NAME: BOT_NAME,
    GIT_AUTHOR_EMAIL: BOT_EMAIL,
    GIT_AUTHOR_DATE: undefined,
    GIT_COMMITTER_NAME: BOT_NAME,
    GIT_COMMITTER_EMAIL: BOT_EMAIL,
    GIT_COMMITTER_DATE: undefined,
};
/** The branch changed during an attempt. The next attempt sees who changed it. */
const BRANCH_MOVED = /stale info|not a fast.forward|reference already exists/i;
/** Puts a commit of `tree` on a branch. Undefined if somebody else has moved the branch. */
function updateBranch(api, outbox, update) {
    return (0,p_retry/* default */.Ay)(() => tryUpdate(api, outbox, update), {
        retries: 2,
        shouldRetry: ({ error }) => {
            const message = (0,failures/* describeFailure */.Ic)(error);
            return (0,failures/* describesOutage */.Mm)(message) || BRANCH_MOVED.test(message);
        },
    });
}
async function tryUpdate(api, outbox, update) {
    const { branch, isOwnBranch, parent, tree, sign } = update;
    const tip = await outbox.tip(branch);
    if (tip === undefined && !isOwnBranch)
        return undefined;
    if (tip !== undefined && tip !== parent.sha) {
        const found = await outbox.obtain(tip);
        // An earlier attempt got this far.
        if (found.tree === tree && found.parents.join() === parent.sha)
            return tip;
        if (!isOwnBranch || !(0,trailers/* provenanceOf */.Jj)(found))
            return undefined;
    }
    if (sign) {
        const sha = await createSignedCommit(api, outbox, update);
        const { git } = api.octokit.rest;
        await (tip === undefined
            ? git.createRef({ ...api.repo, ref: `refs/heads/${branch}`, sha })
            : git.updateRef({ ...api.repo, ref: `heads/${branch}`, sha, force: isOwnBranch }));
        return sha;
    }
    const commit = await createCommit(outbox, update);
    await outbox.push(commit, branch, tip);
    return commit;
}
function createCommit({ git }, { parent, tree, message }) {
    return git.text(['commit-tree', '-p', parent.sha, tree], { input: message, env: BOT_IDENTITY });
}

;// CONCATENATED MODULE: ./src/github/delivery/obstacles.ts

/** GitHub's words for a refusal, then the cause and the fix in ours. The first match wins. */
const OBSTACLES = [
    [
        /create or update workflow|`?workflows?`? (permission|scope)/i,
        "The change touches `.github/workflows`, which a workflow's own token may never do. Set `push-token` to the token of an App that has the Workflows permission",
    ],
    [
        /verified signatures|signed commits|must be signed/i,
        'A rule requires signed commits. Set `sign-commits: true`',
    ],
    [
        /GH006|GH013|protected branch|rule violations|through a pull request/i,
        'The branch is protected. Set `deliver: pull-request`, or set `push-token` to a token that may bypass the rule',
    ],
    [
        /not permitted to create or approve pull requests/i,
        'Actions may not open pull requests here. Turn on "Allow GitHub Actions to create and approve pull requests" under Settings → Actions → General, or set `push-token`',
    ],
    [
        /\b401\b|bad credentials|could not read Username|authentication failed/i,
        'GitHub did not accept the token. An App token lasts an hour, so mint it after the loop, in a job with `command: publish`',
    ],
    [
        /\b40[34]\b|not accessible|permission to .* denied|write access/i,
        'The token may not write here. Give the job `contents: write`, and `pull-requests: write` to open a pull request',
    ],
];
/** Names the cause of a failed delivery and its fix, and keeps what GitHub said. */
function explainObstacle(message) {
    const advice = OBSTACLES.find(([pattern]) => pattern.test(message))?.[1] ?? 'Run the job again';
    return `${advice}. GitHub said: ${(0,truncate/* oneLine */.TN)(message.replace(/^remote: ?/gm, ''), 400)}`;
}

;// CONCATENATED MODULE: ./src/github/delivery/deliver.ts





/** The commit that a delivery made, if it made one. */
function deliveredCommit(delivery) {
    return delivery?.kind === 'pushed' || delivery?.kind === 'pull-request'
        ? delivery.commit
        : undefined;
}
/** Adds one commit to a person's branch, if that is still where the work started. */
async function deliverByPush(api, outbox, newCommit) {
    const { branch } = newCommit;
    try {
        const commit = await updateBranch(api, outbox, { ...newCommit, isOwnBranch: false });
        return commit ? { kind: 'pushed', commit, branch } : { kind: 'moved', branch };
    }
    catch (error) {
        return failure(error);
    }
}
/** Puts the commit on a branch of loopseal's own, and keeps one pull request open for it. */
async function deliverAsPullRequest(api, outbox, newCommit, proposal) {
    const { branch } = newCommit;
    try {
        const commit = await updateBranch(api, outbox, { ...newCommit, isOwnBranch: true });
        if (!commit)
            return { kind: 'moved', branch };
        const { number, html_url: url } = await upsertPullRequest(api, branch, proposal);
        return { kind: 'pull-request', commit, branch, number, url };
    }
    catch (error) {
        return failure(error);
    }
}
const MAX_TITLE_LENGTH = 256;
async function upsertPullRequest({ octokit, repo }, head, proposal) {
    const { pulls } = octokit.rest;
    const fields = { ...repo, title: (0,truncate/* oneLine */.TN)(proposal.title, MAX_TITLE_LENGTH), body: proposal.body };
    const findOpen = async () => (await pulls.list({ ...repo, head: `${repo.owner}:${head}`, state: 'open' })).data[0];
    const open = await findOpen();
    if (open)
        return (await pulls.update({ ...fields, pull_number: open.number })).data;
    return (0,failures/* writeOnce */.Fq)(async (once) => (await pulls.create({ ...fields, head, base: proposal.base, ...once })).data, findOpen);
}
function failure(error) {
    const message = (0,failures/* statusOf */.c2)(error) ? (0,failures/* describeFailure */.Ic)(error) : (0,system/* errorMessage */.gJ)(error);
    return { kind: 'failed', problem: explainObstacle(message) };
}


/***/ }),

/***/ 48222:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jj: () => (/* binding */ provenanceOf),
/* harmony export */   Ru: () => (/* binding */ sealOf),
/* harmony export */   df: () => (/* binding */ commitMessage)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60287);


function commitMessage(text, { runId, tree, ledgerHead, seal }) {
    const trailers = [
        `Loopseal-Run: ${runId}`,
        `Loopseal-Tree: ${tree}`,
        `Loopseal-Ledger: ${ledgerHead}`,
        ...(seal ? [`Loopseal-Seal: ${seal}`] : []),
    ];
    return `${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .plainText */ .w)(text).trim()}\n\n${trailers.join('\n')}\n`;
}
/** Undefined for a person's commit, and for one of loopseal's that a person has amended. */
function provenanceOf({ message, tree }) {
    const trailer = (name) => [...message.matchAll(new RegExp(`^Loopseal-${name}: (\\S+)$`, 'gm'))].at(-1)?.[1];
    const [runId, ledgerHead] = [trailer('Run'), trailer('Ledger')];
    if (!runId || !ledgerHead || trailer('Tree') !== tree)
        return undefined;
    return { runId, tree, ledgerHead, seal: trailer('Seal') };
}
/** Proof, for holders of the key, that the loop that `scope` names verified `tree` on top of `parent`. */
function sealOf(key, scope, parent, tree) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHmac)('sha256', key).update(`seal ${scope} ${parent} ${tree}`).digest('hex');
}


/***/ }),

/***/ 54048:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ Evidence)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82420);
/* harmony import */ var _run_store_folder_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30444);
/* harmony import */ var _transfer_transfer_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(63168);
/* harmony import */ var _transfer_request_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(91190);






/** What a run leaves for people and for the job that publishes it. It reads as a run's folder too. */
class Evidence {
    dir;
    run;
    patchFile;
    resultFile;
    constructor(dir) {
        this.dir = dir;
        this.run = new _run_store_folder_js__WEBPACK_IMPORTED_MODULE_3__/* .RunFolder */ .E8(dir);
        this.patchFile = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, 'changes.patch');
        this.resultFile = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, 'result.json');
    }
    /** From the commit that was checked out to the run's last tree. Empty if they are the same. */
    get patch() {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(this.patchFile) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(this.patchFile) : Buffer.alloc(0);
    }
    collect(from, { patch, checkpoint }) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(this.dir, { recursive: true, force: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(this.dir, { recursive: true });
        const copy = (source, target) => {
            if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(source))
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.cpSync)(source, target, { recursive: true });
        };
        copy(from.ledgerFile, this.run.ledgerFile);
        copy((0,_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_2__/* .headFile */ .HH)(from.ledgerFile), (0,_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_2__/* .headFile */ .HH)(this.run.ledgerFile));
        copy(from.blobs.dir, this.run.blobs.dir);
        copy(from.logFile, this.run.logFile);
        if (patch.length > 0)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(this.patchFile, patch);
        if (checkpoint)
            this.add(_transfer_request_js__WEBPACK_IMPORTED_MODULE_5__/* .CHECKPOINT_FILE */ .S5, checkpoint);
    }
    add(name, content) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.dir, name), content);
    }
    /** Says why, if the upload failed. */
    async upload(context, name) {
        const result = await (0,_transfer_transfer_js__WEBPACK_IMPORTED_MODULE_4__/* .transfer */ .k)(context, this.dir, { kind: 'upload-artifact', name });
        return result.done ? undefined : (result.problem ?? 'it was refused');
    }
}


/***/ }),

/***/ 77369:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jc: () => (/* binding */ storageName),
/* harmony export */   Pb: () => (/* binding */ sealScopeOf),
/* harmony export */   Wy: () => (/* binding */ labelOf),
/* harmony export */   rn: () => (/* binding */ MAX_LABEL_LENGTH),
/* harmony export */   tF: () => (/* binding */ slugOf),
/* harmony export */   v6: () => (/* binding */ loopDigest)
/* harmony export */ });
/* harmony import */ var _text_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20011);
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60287);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23377);
/* harmony import */ var _values_records_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48276);




const MAX_LABEL_LENGTH = 100;
const MAX_SLUG_LENGTH = 60;
const shortFingerprint = (text) => (0,_text_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .fingerprint */ .R)(text).slice(0, 8);
/** Names a loop's check and comment: its name, and whatever else tells it from its namesakes. */
function labelOf(name, folder = '', instance = '') {
    const qualifiers = [folder.replace(/\/$/, ''), ...valuesIn(instance)].filter(Boolean);
    const label = (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .plainText */ .w)(qualifiers.length === 0 ? name : `${name} (${qualifiers.join(', ')})`);
    if (label.length <= MAX_LABEL_LENGTH)
        return (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(label);
    // The hash keeps apart labels that differ only in the part that is cut.
    return `${(0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(label, MAX_LABEL_LENGTH - 10)} ${shortFingerprint(label)}`;
}
/** The values of a matrix as `toJSON` wrote it, or else the text itself. */
function valuesIn(instance) {
    const matrix = (0,_values_records_js__WEBPACK_IMPORTED_MODULE_3__/* .tryParseJson */ .B)(instance);
    return matrix === undefined ? [instance] : scalarsIn(matrix);
}
function scalarsIn(json) {
    if (typeof json === 'object')
        return Object.values(json ?? {}).flatMap(scalarsIn);
    return [typeof json === 'string' ? json : JSON.stringify(json)];
}
/** Safe in a branch, a cache key, an artifact's name and a path. */
const slugOf = (text) => text
    .toLowerCase()
    .match(/[a-z\d]+/g)
    ?.join('-')
    .slice(0, MAX_SLUG_LENGTH) ?? shortFingerprint(text);
/** The name of a run's checkpoints and artifact. It changes with anything in `scope`. */
const storageName = (label, ...scope) => `loopseal-${slugOf(label)}-${(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .fingerprint */ .R)(label, scope)}`;
/** What a loop asks for. Its rails only say when to give up, and the job sets those anew each time. */
const loopDigest = (loop) => (0,_text_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .fingerprint */ .R)({ ...loop, rails: undefined });
/** What a commit's seal vouches for. One matrix leg or folder says nothing about another. */
const sealScopeOf = (label, loop) => (0,_text_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .fingerprint */ .R)(label, loopDigest(loop));


/***/ }),

/***/ 47977:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OL: () => (/* binding */ removeScratchFolders),
/* harmony export */   pk: () => (/* binding */ withScratchFolder),
/* harmony export */   v$: () => (/* binding */ removeFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


const PREFIX = 'loopseal-scratch-';
/** With the six characters that `mkdtemp` adds. */
const SCRATCH_NAME = new RegExp(`^${PREFIX}\\w{6}$`);
const removeFolder = (path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(path, { recursive: true, force: true, maxRetries: 3 });
/** Lends `work` an empty folder in the runner's temporary directory. */
async function withScratchFolder({ tempDir }, work) {
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(tempDir, PREFIX));
    try {
        return await work(folder);
    }
    finally {
        removeFolder(folder);
    }
}
/** Removes those that a killed step left behind. */
function removeScratchFolders({ tempDir }) {
    for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(tempDir) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(tempDir) : []) {
        if (SCRATCH_NAME.test(name))
            removeFolder((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(tempDir, name));
    }
}


/***/ }),

/***/ 63168:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ transfer)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _generated_package_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55037);
/* harmony import */ var _process_run_process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25820);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23377);
/* harmony import */ var _values_time_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56261);
/* harmony import */ var _scratch_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(47977);
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(91190);








const TIMEOUT_MS = 3 * _values_time_js__WEBPACK_IMPORTED_MODULE_5__/* .MINUTE_MS */ .kg;
/**
 * The cache client never throws: it logs why it failed. The most telling line comes first here,
 * since its last word on an outage or a rate limit is to blame another job.
 */
const LOGGED_FAILURES = [
    /failed with error: (.+?)\. Retrying/,
    /More details: (.+)/,
    /^::(?:warning|error)::(?:Failed to \w+: )?(.+)/m,
    /Failed to save: (.+)/,
    /(Cache \w+ skipped: .+)/,
];
/**
 * Moves `folder` to or from the cache or an artifact. The toolkit reads its paths from the process
 * and cannot be stopped, so it runs in a child whose whole workspace is that folder.
 */
async function transfer(context, folder, request, signal) {
    const { env } = context;
    if (!env.ACTIONS_RUNTIME_TOKEN) {
        return { done: false, problem: 'this runner offers no such service' };
    }
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true });
    // The cache stores the route from the workspace to a file's real path, so a link would be kept in it.
    const workspace = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(folder);
    const { stdout, stderr, ending } = await (0,_scratch_js__WEBPACK_IMPORTED_MODULE_6__/* .withScratchFolder */ .pk)(context, (scratch) => (0,_process_run_process_js__WEBPACK_IMPORTED_MODULE_3__/* .runProcess */ .R3)({
        command: process.execPath,
        args: [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(_generated_package_js__WEBPACK_IMPORTED_MODULE_2__/* .BUNDLE_DIR */ .Rw, 'index.js')],
        cwd: workspace,
        env: {
            ...env,
            [_request_js__WEBPACK_IMPORTED_MODULE_7__/* .TRANSFER_VARIABLE */ .nm]: 'true',
            GITHUB_WORKSPACE: workspace,
            RUNNER_TEMP: scratch,
        },
        stdin: JSON.stringify(request),
        timeoutMs: TIMEOUT_MS,
        signal,
    }));
    const line = stdout.split('\n').findLast((text) => text.startsWith(_request_js__WEBPACK_IMPORTED_MODULE_7__/* .RESULT_PREFIX */ .Dd));
    if (!line) {
        return { done: false, problem: (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)(`the transfer ended (${ending.kind}) ${stderr}`) };
    }
    const result = JSON.parse(line.slice(_request_js__WEBPACK_IMPORTED_MODULE_7__/* .RESULT_PREFIX */ .Dd.length));
    if (result.done)
        return result;
    const logged = LOGGED_FAILURES.map((pattern) => pattern.exec(stdout)?.[1]).find(Boolean);
    const problem = result.problem ?? logged;
    return { done: false, problem: problem && (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)(problem).replace(/\.$/, '') };
}


/***/ }),

/***/ 52100:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ MARKS)
/* harmony export */ });
/** Always shown beside the word, never in place of it. */
const MARKS = {
    verified: '✅',
    pass: '✅',
    halted: '❌',
    fail: '❌',
    error: '⚠️',
    parked: '✋',
    paused: '⏸️',
    dropped: '⏸️',
    running: '⏳',
    waiting: '⚪',
};


/***/ }),

/***/ 81100:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R_: () => (/* binding */ heading),
  qN: () => (/* binding */ markdownReport),
  RG: () => (/* binding */ noteList)
});

// EXTERNAL MODULE: ./src/text/markdown.ts
var markdown = __webpack_require__(86590);
// EXTERNAL MODULE: ./src/text/sections.ts
var text_sections = __webpack_require__(23667);
// EXTERNAL MODULE: ./src/values/lists.ts
var lists = __webpack_require__(57327);
// EXTERNAL MODULE: ./src/report/markdown/marks.ts
var marks = __webpack_require__(52100);
;// CONCATENATED MODULE: ./src/report/markdown/graph.ts

/** GitHub refuses to draw more edges than this. */
const MAX_EDGES = 500;
/** Mermaid reads `#number;` as a character, so no name can end its label or add a statement. */
const label = (text) => text.replace(/[^\p{L}\p{N} -]/gu, (character) => `#${character.codePointAt(0) ?? 0};`);
function mermaidGraph(nodes) {
    const names = new Map(nodes.map(({ id }, index) => [id, `n${index}`]));
    const name = (id) => names.get(id) ?? '';
    const edges = nodes.flatMap(({ id, after }) => after.map((from) => `  ${name(from)} --> ${name(id)}`));
    if (edges.length > MAX_EDGES)
        return `The graph has ${edges.length} edges, too many to draw.`;
    const boxes = nodes.map(({ id, role, status }) => `  ${name(id)}["${marks/* MARKS */.j[status]} ${label(id)}<br>${role}, ${status}"]`);
    return ['```mermaid', 'flowchart LR', ...boxes, ...edges, '```'].join('\n');
}

// EXTERNAL MODULE: ./src/report/markdown/sections.ts + 1 modules
var markdown_sections = __webpack_require__(44894);
;// CONCATENATED MODULE: ./src/report/markdown/report.ts






/** A job's summary holds 1 MiB. */
const DEFAULT_MAX_BYTES = 1_000_000;
/** The most of the report that each of its long parts may take. */
const SHARES = { gates: 0.55, diff: 0.4, evidence: 0.25 };
const heading = (name, status, words = status) => `### ${marks/* MARKS */.j[status]} ${(0,markdown/* inline */.mG)(name, 150)}: ${words}`;
const noteList = (notes) => (0,markdown/* bullets */.e5)((0,lists/* unique */.A)(notes).map((note) => (0,markdown/* inline */.mG)(note, 700)), 12).replace(/^(?=.)/gm, '> ');
/** A run in GitHub-flavoured Markdown: what happened and what it cost, then the details, folded. */
function markdownReport(view, options = {}) {
    const { maxBytes = DEFAULT_MAX_BYTES, diff, notes = [], findingId } = options;
    const opening = options.opening ?? (0,markdown/* paragraphs */.qN)(heading(view.name, view.status), (0,markdown/* inline */.mG)(view.reason, 1000));
    const gateShowsDiff = view.gates.some(({ shown }) => shown.some(({ kind }) => kind === 'diff'));
    const diffBytes = Math.floor(maxBytes * SHARES.diff);
    const sections = [
        { name: 'the verdict', markdown: (0,markdown/* paragraphs */.qN)(opening, (0,markdown_sections/* factsLine */.UM)(view)) },
        { name: 'the notes', markdown: noteList([...notes, ...view.notices]) },
        { name: 'what is to be approved', markdown: (0,markdown_sections/* gateRequests */.uS)(view, maxBytes * SHARES.gates) },
        { name: 'the checks', markdown: (0,markdown_sections/* verdictTable */.KV)(view) },
        { name: 'the gaps', markdown: (0,markdown_sections/* gapList */.PQ)(view) },
        { name: 'the findings', markdown: (0,markdown_sections/* findingList */.QQ)((0,markdown_sections/* findingsOf */.WX)(view), findingId) },
        fold('Iterations', (0,markdown/* paragraphs */.qN)((0,markdown_sections/* iterationTable */.g$)(view), (0,markdown_sections/* spendTable */.tY)(view))),
        fold('Evidence', (0,markdown_sections/* evidenceBlocks */.Is)(view, maxBytes * SHARES.evidence)),
        fold('Diff', diff && !gateShowsDiff ? (0,markdown/* codeBlock */.DV)(diff, diffBytes, 'diff') : ''),
        fold('Graph', mermaidGraph(view.nodes)),
    ];
    return (0,text_sections/* fitSections */.W)(sections, maxBytes);
}
function fold(title, body) {
    return { name: `the ${title.toLowerCase()}`, markdown: body && (0,markdown/* folded */.TM)(title, body) };
}


/***/ }),

/***/ 44894:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Is: () => (/* binding */ evidenceBlocks),
  UM: () => (/* binding */ factsLine),
  QQ: () => (/* binding */ findingList),
  WX: () => (/* binding */ findingsOf),
  PQ: () => (/* binding */ gapList),
  uS: () => (/* binding */ gateRequests),
  g$: () => (/* binding */ iterationTable),
  tY: () => (/* binding */ spendTable),
  KV: () => (/* binding */ verdictTable)
});

// EXTERNAL MODULE: ./src/engine/call.ts
var call = __webpack_require__(43568);
// EXTERNAL MODULE: ./src/text/format.ts
var format = __webpack_require__(98488);
// EXTERNAL MODULE: ./src/text/markdown.ts
var markdown = __webpack_require__(86590);
// EXTERNAL MODULE: ./src/values/groups.ts
var groups = __webpack_require__(40244);
// EXTERNAL MODULE: ./src/values/lists.ts
var lists = __webpack_require__(57327);
;// CONCATENATED MODULE: ./src/report/markdown/blocks.ts

/** For a block's title and fences. */
const OVERHEAD_BYTES = 300;
const MIN_TEXT_BYTES = 200;
/** Titled blocks within about `maxBytes`. Short texts stay whole, and long ones share what is left. */
function titledBlocks(blocks, maxBytes) {
    const shown = blocks.slice(0, Math.floor(maxBytes / (OVERHEAD_BYTES + MIN_TEXT_BYTES)));
    const sizes = shown.map(({ text }) => Buffer.byteLength(text));
    const cap = fairCap(sizes, maxBytes - shown.length * OVERHEAD_BYTES);
    return (0,markdown/* paragraphs */.qN)(...shown.map(({ title, text, kind }) => (0,markdown/* paragraphs */.qN)((0,markdown/* code */.aY)(title), (0,markdown/* codeBlock */.DV)(text, cap, kind))), shown.length < blocks.length && `_${blocks.length - shown.length} more are left out._`);
}
/** The largest cap under which the sizes fit in `room`. */
function fairCap(sizes, room) {
    let left = room;
    for (const [index, size] of sizes.toSorted((a, b) => a - b).entries()) {
        const share = Math.floor(left / (sizes.length - index));
        if (size > share)
            return share;
        left -= size;
    }
    return room;
}

// EXTERNAL MODULE: ./src/report/markdown/marks.ts
var marks = __webpack_require__(52100);
;// CONCATENATED MODULE: ./src/report/markdown/sections.ts







const MAX_ROWS = 30;
const MAX_STEPS = 12;
function factsLine(view) {
    const estimated = view.estimatedCostUsd > 0 ? ` (${(0,format/* usd */.dR)(view.estimatedCostUsd)} estimated)` : '';
    return [
        `**${(0,format/* usd */.dR)((0,call/* dollarsOf */.B)(view))}**${estimated} of ${(0,format/* usd */.dR)(view.loop.rails.maxCostUsd)}`,
        (0,format/* plural */.LS)(view.iterations, 'iteration'),
        (0,format/* duration */.p0)(view.workedMs),
        `${(0,format/* plural */.LS)(view.filesChanged.length, 'file')} changed`,
        `${view.status === 'verified' ? 'sealed tree' : 'tree'} ${(0,markdown/* code */.aY)((0,format/* shortHash */.BC)(view.tree))}`,
    ].join(' · ');
}
function gateRequests(view, maxBytes) {
    const requests = view.gates.map(({ node, question, shown }) => (0,markdown/* paragraphs */.qN)(`#### ${(0,markdown/* code */.aY)(node)} asks: ${(0,markdown/* inline */.mG)(question)}`, titledBlocks(shown, maxBytes / view.gates.length)));
    return (0,markdown/* paragraphs */.qN)(...requests);
}
/** Those that did not pass come first, so that a cap never hides one behind a pass. */
function verdictTable({ verdicts, tree }) {
    const rows = verdicts
        .toSorted((a, b) => Number(a.status === 'pass') - Number(b.status === 'pass'))
        .map(({ node, status, evidence, tree: judged }) => [
        (0,markdown/* code */.aY)(node),
        `${marks/* MARKS */.j[status]}&nbsp;${status}${judged === tree ? '' : ', on an earlier tree'}`,
        (0,markdown/* inline */.mG)(evidence, 160),
    ]);
    return cappedTable(['Check', 'Verdict', 'Evidence'], rows);
}
function gapList(view) {
    const items = view.gaps.map(({ node, gap }) => `${(0,markdown/* code */.aY)(node)}: ${(0,markdown/* inline */.mG)(gap)}`);
    return items.length === 0 ? '' : (0,markdown/* paragraphs */.qN)('**Gaps**', (0,markdown/* bullets */.e5)(items));
}
const findingsOf = (view) => view.verdicts.flatMap(({ node, findings }) => findings.map((finding) => ({ ...finding, node })));
function findingList(all, idOf) {
    const items = all.map((finding) => {
        const { severity, path, line, title, message } = finding;
        const place = path && (0,markdown/* code */.aY)(line === undefined ? path : `${path}:${line}`);
        const id = idOf?.(finding);
        const text = (0,markdown/* inline */.mG)(title ? `${title}: ${message}` : message);
        return [`**${severity}**`, place, text, id && `(id ${(0,markdown/* code */.aY)(id)})`].filter(Boolean).join(' ');
    });
    return items.length === 0 ? '' : (0,markdown/* paragraphs */.qN)('**Findings**', (0,markdown/* bullets */.e5)((0,lists/* unique */.A)(items)));
}
/** The latest ones, when there are many. */
function iterationTable({ turns }) {
    const all = [...(0,groups/* groupBy */.$)(turns, ({ iteration }) => iteration)];
    const rows = all
        .slice(-MAX_ROWS)
        .map(([iteration, own]) => [
        iteration === 0 ? 'precheck' : String(iteration),
        chain(own.flatMap(stepsOf)),
        (0,format/* usd */.dR)((0,lists/* sumOf */.X)(own, ({ costUsd }) => costUsd)),
    ]);
    const earlier = all.length - rows.length;
    return (0,markdown/* paragraphs */.qN)(earlier > 0 && `_${(0,format/* plural */.LS)(earlier, 'earlier iteration')} left out._`, cappedTable(['Iteration', 'Steps', 'Cost'], rows));
}
function chain(steps) {
    const more = steps.length > MAX_STEPS ? [`${steps.length - MAX_STEPS} more`] : [];
    return [...steps.slice(0, MAX_STEPS), ...more].join(' → ');
}
/** A node's turn, or the guards that objected to one. */
function stepsOf({ kind, node, status, verdicts }) {
    const objections = verdicts.filter((verdict) => verdict.status !== 'pass');
    const steps = kind === 'node' ? [{ node, status }] : objections;
    return steps.map((step) => `${(0,markdown/* code */.aY)(step.node)} ${step.status}`);
}
function spendTable({ spend }) {
    const rows = spend.map(({ agent, model, costUsd, estimatedCostUsd, tokens }) => [
        (0,markdown/* code */.aY)(model === undefined ? agent : `${agent} (${model})`),
        (0,format/* usd */.dR)(costUsd),
        (0,format/* usd */.dR)(estimatedCostUsd),
        tokens.toLocaleString('en'),
    ]);
    return cappedTable(['Agent', 'Reported', 'Estimated', 'Tokens'], rows);
}
function evidenceBlocks(view, maxBytes) {
    const blocks = view.verdicts.map(({ node, status, evidence }) => ({
        title: `${node}: ${status}`,
        text: evidence,
    }));
    return titledBlocks(view.output ? [...blocks, { title: 'output', text: view.output }] : blocks, maxBytes);
}
function cappedTable(header, rows) {
    if (rows.length === 0)
        return '';
    const more = rows.length > MAX_ROWS && `_${rows.length - MAX_ROWS} more are left out._`;
    return (0,markdown/* paragraphs */.qN)((0,markdown/* table */.tp)(header, rows.slice(0, MAX_ROWS)), more);
}


/***/ }),

/***/ 23667:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ fitSections)
/* harmony export */ });
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98488);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86590);


const NOTE_BYTES = 400;
/** Joins the sections that fit in `maxBytes`, earlier ones first, and names those that did not. */
function fitSections(sections, maxBytes) {
    const kept = [];
    const dropped = [];
    let room = maxBytes - NOTE_BYTES;
    for (const { name, markdown } of sections.filter((section) => section.markdown !== '')) {
        const size = Buffer.byteLength(`${markdown}\n\n`);
        if (size > room) {
            dropped.push(name);
        }
        else {
            kept.push(markdown);
            room -= size;
        }
    }
    const note = dropped.length > 0 && `_Left out to fit the size limit: ${(0,_format_js__WEBPACK_IMPORTED_MODULE_1__/* .shortList */ .pg)(dropped)}._`;
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraphs */ .qN)(...kept, note);
}


/***/ }),

/***/ 40244:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ groupBy),
/* harmony export */   p: () => (/* binding */ uniqueBy)
/* harmony export */ });
/** `Map.groupBy`, which Node 20 lacks. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}
/** The first item with each key. */
function uniqueBy(items, keyOf) {
    return [...groupBy(items, keyOf).values()].flatMap((group) => group.slice(0, 1));
}


/***/ })

};
