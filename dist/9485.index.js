export const id = 9485;
export const ids = [9485];
export const modules = {

/***/ 66120:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   "default": () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony import */ var _github_api_client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99789);
/* harmony import */ var _queue_nightly_plan_shards_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66172);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81729);
/* harmony import */ var _queue_planning_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52260);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69297);





const queuePlan = async (step) => {
    const api = (0,_github_api_client_js__WEBPACK_IMPORTED_MODULE_0__/* .connect */ .N)(step.context, (0,_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .readSettings */ .s)().token);
    const plan = await (0,_queue_planning_js__WEBPACK_IMPORTED_MODULE_3__/* .makePlan */ .Cs)(step, await (0,_queue_planning_js__WEBPACK_IMPORTED_MODULE_3__/* .queueCheckout */ .ch)(step), api);
    const isDry = (0,_inputs_js__WEBPACK_IMPORTED_MODULE_2__/* .flagInput */ .tc)('dry-run');
    return {
        ...(0,_queue_planning_js__WEBPACK_IMPORTED_MODULE_3__/* .planSummary */ .MM)(plan, isDry ? 'dry-run' : 'planned'),
        outputs: { matrix: (0,_queue_nightly_plan_shards_js__WEBPACK_IMPORTED_MODULE_1__/* .matrixOf */ .l)(isDry ? [] : plan.shards) },
    };
};
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = (queuePlan);


/***/ }),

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

/***/ 93098:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fI: () => (/* binding */ spendByAgent),
/* harmony export */   od: () => (/* binding */ spendIn),
/* harmony export */   tE: () => (/* binding */ roundUsd)
/* harmony export */ });
/** Without the noise that sums of floats pick up. */
const roundUsd = (usd) => Number(usd.toFixed(9));
/** Stands for the agent where only the dollars are known. */
const UNRECORDED = '(unrecorded)';
function spendIn(event) {
    if (event.type === 'spent')
        return [event.spend];
    if (event.type === 'call-finished')
        return event.spend;
    if (event.type !== 'run-resumed' || event.unrecordedUsd === undefined)
        return [];
    const estimatedCostUsd = event.unrecordedUsd;
    return [{ agent: UNRECORDED, costUsd: 0, estimatedCostUsd, inputTokens: 0, outputTokens: 0 }];
}
/** In the order in which they first spent. */
function spendByAgent(events) {
    const totals = new Map();
    for (const { agent, model, ...spend } of events.flatMap(spendIn)) {
        const key = JSON.stringify([agent, model]);
        const before = totals.get(key);
        totals.set(key, {
            agent,
            model,
            costUsd: roundUsd((before?.costUsd ?? 0) + spend.costUsd),
            estimatedCostUsd: roundUsd((before?.estimatedCostUsd ?? 0) + spend.estimatedCostUsd),
            tokens: (before?.tokens ?? 0) + spend.inputTokens + spend.outputTokens,
        });
    }
    return [...totals.values()];
}


/***/ }),

/***/ 86856:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ throttling)
/* harmony export */ });
/* harmony import */ var bottleneck_light_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63251);
// pkg/dist-src/index.js


// pkg/dist-src/version.js
var VERSION = "0.0.0-development";

// pkg/dist-src/wrap-request.js
var noop = () => Promise.resolve();
function wrapRequest(state, request, options) {
  return state.retryLimiter.schedule(doRequest, state, request, options);
}
async function doRequest(state, request, options) {
  const { pathname } = new URL(options.url, "http://github.test");
  const isAuth = isAuthRequest(options.method, pathname);
  const isWrite = !isAuth && options.method !== "GET" && options.method !== "HEAD";
  const isSearch = options.method === "GET" && pathname.startsWith("/search/");
  const isGraphQL = pathname.startsWith("/graphql");
  const retryCount = ~~request.retryCount;
  const jobOptions = retryCount > 0 ? { priority: 0, weight: 0 } : {};
  if (state.clustering) {
    jobOptions.expiration = 1e3 * 60;
  }
  if (isWrite || isGraphQL) {
    await state.write.key(state.id).schedule(jobOptions, noop);
  }
  if (isWrite && state.triggersNotification(pathname)) {
    await state.notifications.key(state.id).schedule(jobOptions, noop);
  }
  if (isSearch) {
    await state.search.key(state.id).schedule(jobOptions, noop);
  }
  const req = (isAuth ? state.auth : state.global).key(state.id).schedule(jobOptions, request, options);
  if (isGraphQL) {
    const res = await req;
    if (res.data.errors != null && res.data.errors.some((error) => error.type === "RATE_LIMITED")) {
      const error = Object.assign(new Error("GraphQL Rate Limit Exceeded"), {
        response: res,
        data: res.data
      });
      throw error;
    }
  }
  return req;
}
function isAuthRequest(method, pathname) {
  return method === "PATCH" && // https://docs.github.com/en/rest/apps/apps?apiVersion=2022-11-28#create-a-scoped-access-token
  /^\/applications\/[^/]+\/token\/scoped$/.test(pathname) || method === "POST" && // https://docs.github.com/en/rest/apps/oauth-applications?apiVersion=2022-11-28#reset-a-token
  (/^\/applications\/[^/]+\/token$/.test(pathname) || // https://docs.github.com/en/rest/apps/apps?apiVersion=2022-11-28#create-an-installation-access-token-for-an-app
  /^\/app\/installations\/[^/]+\/access_tokens$/.test(pathname) || // https://docs.github.com/en/apps/oauth-apps/building-oauth-apps/authorizing-oauth-apps
  pathname === "/login/oauth/access_token");
}

// pkg/dist-src/generated/triggers-notification-paths.js
var triggers_notification_paths_default = [
  "/orgs/{org}/invitations",
  "/orgs/{org}/invitations/{invitation_id}",
  "/orgs/{org}/teams/{team_slug}/discussions",
  "/orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments",
  "/repos/{owner}/{repo}/collaborators/{username}",
  "/repos/{owner}/{repo}/commits/{commit_sha}/comments",
  "/repos/{owner}/{repo}/issues",
  "/repos/{owner}/{repo}/issues/{issue_number}/comments",
  "/repos/{owner}/{repo}/issues/{issue_number}/sub_issue",
  "/repos/{owner}/{repo}/issues/{issue_number}/sub_issues/priority",
  "/repos/{owner}/{repo}/pulls",
  "/repos/{owner}/{repo}/pulls/{pull_number}/comments",
  "/repos/{owner}/{repo}/pulls/{pull_number}/comments/{comment_id}/replies",
  "/repos/{owner}/{repo}/pulls/{pull_number}/merge",
  "/repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers",
  "/repos/{owner}/{repo}/pulls/{pull_number}/reviews",
  "/repos/{owner}/{repo}/releases",
  "/teams/{team_id}/discussions",
  "/teams/{team_id}/discussions/{discussion_number}/comments"
];

// pkg/dist-src/route-matcher.js
function routeMatcher(paths) {
  const regexes = paths.map(
    (path) => path.split("/").map((c) => c.startsWith("{") ? "(?:.+?)" : c).join("/")
  );
  const regex2 = `^(?:${regexes.map((r) => `(?:${r})`).join("|")})[^/]*$`;
  return new RegExp(regex2, "i");
}

// pkg/dist-src/index.js
var regex = routeMatcher(triggers_notification_paths_default);
var triggersNotification = regex.test.bind(regex);
var groups = {};
var createGroups = function(Bottleneck, common) {
  groups.global = new Bottleneck.Group({
    id: "octokit-global",
    maxConcurrent: 10,
    ...common
  });
  groups.auth = new Bottleneck.Group({
    id: "octokit-auth",
    maxConcurrent: 1,
    ...common
  });
  groups.search = new Bottleneck.Group({
    id: "octokit-search",
    maxConcurrent: 1,
    minTime: 2e3,
    ...common
  });
  groups.write = new Bottleneck.Group({
    id: "octokit-write",
    maxConcurrent: 1,
    minTime: 1e3,
    ...common
  });
  groups.notifications = new Bottleneck.Group({
    id: "octokit-notifications",
    maxConcurrent: 1,
    minTime: 3e3,
    ...common
  });
};
function throttling(octokit, octokitOptions) {
  const {
    enabled = true,
    Bottleneck = bottleneck_light_js__WEBPACK_IMPORTED_MODULE_0__,
    id = "no-id",
    timeout = 1e3 * 60 * 2,
    // Redis TTL: 2 minutes
    connection
  } = octokitOptions.throttle || {};
  if (!enabled) {
    return {};
  }
  const common = { timeout };
  if (typeof connection !== "undefined") {
    common.connection = connection;
  }
  const state = Object.assign(
    {
      clustering: connection != null,
      triggersNotification,
      fallbackSecondaryRateRetryAfter: 60,
      retryAfterBaseValue: 1e3,
      id
    },
    octokitOptions.throttle
  );
  if (typeof state.onSecondaryRateLimit !== "function" || typeof state.onRateLimit !== "function") {
    throw new Error(`octokit/plugin-throttling error:
        You must pass the onSecondaryRateLimit and onRateLimit error handlers.
        See https://octokit.github.io/rest.js/#throttling

        const octokit = new Octokit({
          throttle: {
            onSecondaryRateLimit: (retryAfter, options) => {/* ... */},
            onRateLimit: (retryAfter, options) => {/* ... */}
          }
        })
    `);
  }
  let initialized = false;
  const initializeBottleneck = () => {
    if (initialized) {
      return;
    }
    initialized = true;
    if (groups.global == null) {
      createGroups(Bottleneck, common);
    }
    state.global = state.global ?? groups.global;
    state.auth = state.auth ?? groups.auth;
    state.search = state.search ?? groups.search;
    state.write = state.write ?? groups.write;
    state.notifications = state.notifications ?? groups.notifications;
    state.retryLimiter = state.retryLimiter ?? new Bottleneck();
    const events = {};
    const emitter = new Bottleneck.Events(events);
    events.on("secondary-limit", state.onSecondaryRateLimit);
    events.on("rate-limit", state.onRateLimit);
    events.on(
      "error",
      (e) => octokit.log.warn("Error in throttling-plugin limit handler", e)
    );
    state.retryLimiter.on("failed", async function(error, info) {
      const [state2, request, options] = info.args;
      const { pathname } = new URL(options.url, "http://github.test");
      const shouldRetryGraphQL = pathname.startsWith("/graphql") && error.status !== 401;
      if (!(shouldRetryGraphQL || error.status === 403 || error.status === 429)) {
        return;
      }
      const retryCount = ~~request.retryCount;
      request.retryCount = retryCount;
      options.request.retryCount = retryCount;
      const { wantRetry, retryAfter = 0 } = await (async function() {
        if (/\bsecondary rate\b/i.test(error.message)) {
          const retryAfter2 = Number(error.response.headers["retry-after"]) || state2.fallbackSecondaryRateRetryAfter;
          const wantRetry2 = await emitter.trigger(
            "secondary-limit",
            retryAfter2,
            options,
            octokit,
            retryCount
          );
          return { wantRetry: wantRetry2, retryAfter: retryAfter2 };
        }
        if (error.response.headers != null && error.response.headers["x-ratelimit-remaining"] === "0" || (error.response.data?.errors ?? []).some(
          (error2) => error2.type === "RATE_LIMITED"
        )) {
          const rateLimitReset = new Date(
            ~~error.response.headers["x-ratelimit-reset"] * 1e3
          ).getTime();
          const retryAfter2 = Math.max(
            // Add one second so we retry _after_ the reset time
            // https://docs.github.com/en/rest/overview/resources-in-the-rest-api?apiVersion=2022-11-28#exceeding-the-rate-limit
            Math.ceil((rateLimitReset - Date.now()) / 1e3) + 1,
            0
          );
          const wantRetry2 = await emitter.trigger(
            "rate-limit",
            retryAfter2,
            options,
            octokit,
            retryCount
          );
          return { wantRetry: wantRetry2, retryAfter: retryAfter2 };
        }
        return {};
      })();
      if (wantRetry) {
        request.retryCount++;
        return retryAfter * state2.retryAfterBaseValue;
      }
    });
  };
  octokit.hook.wrap("request", (request, options) => {
    initializeBottleneck();
    return wrapRequest(state, request, options);
  });
  return {};
}
throttling.VERSION = VERSION;
throttling.triggersNotification = triggersNotification;



/***/ })

};
