export const id = 748;
export const ids = [748];
export const modules = {

/***/ 69297:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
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


/***/ }),

/***/ 55037:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bw: () => (/* binding */ REPOSITORY),
/* harmony export */   Q$: () => (/* binding */ assetPath),
/* harmony export */   Rw: () => (/* binding */ BUNDLE_DIR),
/* harmony export */   xv: () => (/* binding */ VERSION)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_1__);


const VERSION = "0.1.0";
const REPOSITORY = undefined;
/** dist/ once bundled, since every chunk lies beside index.js. */
const BUNDLE_DIR = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_1__.fileURLToPath)(import.meta.url));
/** A file that a script in scripts/generate/ put in src/generated/assets/. */
const assetPath = (name) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(BUNDLE_DIR, 'assets', name);


/***/ }),

/***/ 99789:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ connect)
/* harmony export */ });
/* harmony import */ var _actions_github_lib_utils__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48282);
/* harmony import */ var _octokit_plugin_retry__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49735);
/* harmony import */ var _octokit_plugin_throttling__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86856);



const REQUEST_TIMEOUT_MS = 30_000;
/** A report is not worth holding a runner until the hour is over. */
const MAX_WAIT_SECONDS = 120;
const proxiedFetch = _actions_github_lib_utils__WEBPACK_IMPORTED_MODULE_0__/* .defaults */ .NT.request?.fetch;
const ignore = () => undefined;
const waitsForLimit = (seconds, _request, _client, tries) => seconds <= MAX_WAIT_SECONDS && tries < 2;
function connect({ apiUrl, owner, repo }, token) {
    const octokit = new (_actions_github_lib_utils__WEBPACK_IMPORTED_MODULE_0__/* .GitHub */ .gq.plugin(_octokit_plugin_retry__WEBPACK_IMPORTED_MODULE_1__/* .retry */ .L, _octokit_plugin_throttling__WEBPACK_IMPORTED_MODULE_2__/* .throttling */ .A))({
        auth: token || undefined,
        baseUrl: apiUrl,
        userAgent: 'loopseal',
        log: { debug: ignore, info: ignore, warn: ignore, error: ignore },
        throttle: { onRateLimit: waitsForLimit, onSecondaryRateLimit: waitsForLimit },
        request: {
            fetch: (url, init) => proxiedFetch(url, { ...init, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) }),
        },
    });
    return { octokit, repo: { owner, repo }, token };
}


/***/ }),

/***/ 87985:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ mayWrite),
/* harmony export */   N: () => (/* binding */ isOwn)
/* harmony export */ });
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89961);

const ACTIONS_BOT = 'github-actions[bot]';
/** Asks once for each client and subject. A failure is not remembered. */
function remembered(ask) {
    const answers = new WeakMap();
    return async (api, subject = '') => {
        const known = answers.get(api) ?? new Map();
        const answer = known.get(subject) ?? (await ask(api, subject));
        answers.set(api, known.set(subject, answer));
        return answer;
    };
}
/** Whether a login may push. GitHub reports maintainers and custom roles by their base permission. */
const mayWrite = remembered(async ({ octokit, repo }, username) => {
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
const ownLogin = remembered(({ octokit }) => octokit.rest.users
    .getAuthenticated()
    .then(({ data }) => data.login)
    .catch(async () => {
    const reply = await octokit.graphql('{ viewer { login } }');
    return reply.viewer.login;
})
    .catch(() => ACTIONS_BOT));
/** Whether this token, or a workflow's own, wrote something. */
async function isOwn(api, login) {
    return login === ACTIONS_BOT || login === (await ownLogin(api));
}


/***/ }),

/***/ 28787:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P3: () => (/* binding */ storedIn),
/* harmony export */   j$: () => (/* binding */ markedBody),
/* harmony export */   we: () => (/* binding */ markerOf)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20011);


/** GitHub counts characters, so this many bytes always fit. */
const MAX_BODY_BYTES = 65_536;
const MAX_MEMORY_BYTES = 1024 * 1024;
const OPENING = '<!-- loopseal';
/** Only counts at the very start of a body, where no quoted text can stand. */
const markerOf = (key) => key === undefined ? `${OPENING}:` : `${OPENING}:${(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .fingerprint */ .R)(key)} -->`;
/** A body that carries a marker, and data for the next run, above the text that `render` fits in. */
function markedBody(key, render, memory = null) {
    const data = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.deflateRawSync)(JSON.stringify(memory)).toString('base64');
    const header = `${markerOf(key)}\n<!-- ${data} -->\n`;
    // For tools that search a whole body for markers. The length in bytes stays the same.
    const text = render(MAX_BODY_BYTES - header.length).replaceAll(OPENING, '<!--_loopseal');
    return header + text;
}
/** The data that `markedBody` stored, or undefined if someone has damaged it. */
function storedIn(body) {
    const [, data = ''] = /^.*\r?\n<!-- ([\w+/=]+) -->/.exec(body) ?? [];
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
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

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
    for await (const { data } of octokit.paginate.iterator(octokit.rest.issues.listForRepo, request)) {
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

/***/ 82972:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jc: () => (/* binding */ storageName),
/* harmony export */   Pb: () => (/* binding */ sealScopeOf),
/* harmony export */   Wy: () => (/* binding */ labelOf),
/* harmony export */   tF: () => (/* binding */ slugOf),
/* harmony export */   v6: () => (/* binding */ loopDigest)
/* harmony export */ });
/* harmony import */ var _text_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20011);
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60287);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23377);



/** Names a loop's check and comment: its name, and whatever else tells it from its namesakes. */
function labelOf(name, folder = '', instance = '') {
    const qualifiers = [folder.replace(/\/$/, ''), ...valuesIn(instance)].filter(Boolean);
    const label = (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .plainText */ .w)(qualifiers.length === 0 ? name : `${name} (${qualifiers.join(', ')})`);
    return label.length <= 100
        ? (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(label)
        : `${(0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(label, 90)} ${(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .fingerprint */ .R)(label).slice(0, 8)}`;
}
/** The values of a matrix as `toJSON` wrote it, or else the text itself. */
function valuesIn(instance) {
    const leaves = (value) => typeof value === 'object'
        ? Object.values(value ?? {}).flatMap(leaves)
        : [value.toString()];
    try {
        return leaves(JSON.parse(instance));
    }
    catch {
        return [instance];
    }
}
/** Safe in a branch, a cache key, an artifact's name and a path. */
const slugOf = (text) => text
    .toLowerCase()
    .match(/[a-z\d]+/g)
    ?.join('-')
    .slice(0, 60) ?? (0,_text_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .fingerprint */ .R)(text).slice(0, 8);
/** The name of a run's checkpoints and artifact. It changes with anything in `scope`. */
const storageName = (label, ...scope) => `loopseal-${slugOf(label)}-${(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .fingerprint */ .R)(label, scope)}`;
/** What a loop asks for. Its rails only say when to give up, and the job sets those anew each time. */
const loopDigest = (loop) => (0,_text_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .fingerprint */ .R)({ ...loop, rails: undefined });
/** What a commit's seal vouches for. One matrix leg or folder says nothing about another. */
const sealScopeOf = (label, loop) => (0,_text_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .fingerprint */ .R)(label, loopDigest(loop));


/***/ }),

/***/ 27678:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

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
/* harmony import */ var _transfer_request_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46938);






const TIMEOUT_MS = 3 * 60_000;
/** The cache client never throws: it logs why it failed, and these are its words. */
const LOGGED_FAILURE = /Failed to (?:save|restore): (.+)|(Cache \w+ skipped: .+)/;
/**
 * Moves `folder` to or from the cache or an artifact. The toolkit reads its paths from the process
 * and cannot be stopped, so it runs in a child whose whole workspace is that folder.
 */
async function transfer({ env, tempDir }, folder, request, signal) {
    if (!env.ACTIONS_RUNTIME_TOKEN)
        return { done: false, problem: 'this runner offers no such service' };
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true });
    const scratch = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(tempDir, 'loopseal-transfer-'));
    const { stdout, stderr, ending } = await (0,_process_run_process_js__WEBPACK_IMPORTED_MODULE_3__/* .runProcess */ .R3)({
        command: process.execPath,
        args: [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(_generated_package_js__WEBPACK_IMPORTED_MODULE_2__/* .BUNDLE_DIR */ .Rw, 'index.js')],
        cwd: folder,
        env: { ...env, [_transfer_request_js__WEBPACK_IMPORTED_MODULE_5__/* .TRANSFER_VARIABLE */ .nm]: 'true', GITHUB_WORKSPACE: folder, RUNNER_TEMP: scratch },
        stdin: JSON.stringify(request),
        timeoutMs: TIMEOUT_MS,
        signal,
    }).finally(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(scratch, { recursive: true, force: true }));
    const line = stdout.split('\n').findLast((text) => text.startsWith(_transfer_request_js__WEBPACK_IMPORTED_MODULE_5__/* .RESULT_PREFIX */ .Dd));
    if (!line)
        return { done: false, problem: (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)(`the transfer ended (${ending.kind}) ${stderr}`) };
    const result = JSON.parse(line.slice(_transfer_request_js__WEBPACK_IMPORTED_MODULE_5__/* .RESULT_PREFIX */ .Dd.length));
    if (result.done)
        return result;
    const [, failed, skipped] = LOGGED_FAILURE.exec(stdout) ?? [];
    // After an outage the client blames another job. Its retries tell the real cause.
    const [, retried] = /failed with error: (.+?)\. Retrying/.exec(stdout) ?? [];
    const problem = result.problem ?? retried ?? failed?.replace(/^.*More details: /, '') ?? skipped;
    return { done: false, problem: problem && (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)(problem).replace(/\.$/, '') };
}


/***/ }),

/***/ 76420:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tu: () => (/* binding */ itemOf),
/* harmony export */   _5: () => (/* binding */ MAX_ITEMS),
/* harmony export */   sM: () => (/* binding */ BRANCH_PREFIX),
/* harmony export */   yC: () => (/* binding */ branchFor),
/* harmony export */   yR: () => (/* binding */ slug)
/* harmony export */ });
/* harmony import */ var _text_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20011);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23377);


const MAX_ITEMS = 10_000;
const BRANCH_PREFIX = 'loopseal/';
function itemOf(id, loop, title = loop.goal) {
    return { id, title: (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(title, 100), loop, digest: (0,_text_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .fingerprint */ .R)(loop) };
}
const branchFor = (id) => BRANCH_PREFIX + id;
/** The first words of a text, in a form that any branch, folder or run id may have. */
function slug(text) {
    return text
        .slice(0, 30)
        .toLowerCase()
        .normalize('NFD')
        .replace(/\p{M}/gu, '')
        .replace(/[^a-z\d]+/g, '-')
        .replace(/^-|-$/g, '');
}


/***/ }),

/***/ 95858:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cl: () => (/* binding */ handOver),
/* harmony export */   _K: () => (/* binding */ PLAN_NAME),
/* harmony export */   e6: () => (/* binding */ reportName),
/* harmony export */   w9: () => (/* binding */ takeOver)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _github_session_identity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82972);
/* harmony import */ var _github_store_transfer_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27678);




const PLAN_NAME = 'loopseal-queue-plan';
const FILE = 'queue.json';
const reportName = ({ name, items }) => (0,_github_session_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .storageName */ .Jc)(`report ${name}`, items.map(({ id }) => id));
const folderFor = ({ tempDir, runId, attempt }, name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(tempDir, `${name}-${runId}-${attempt}`);
/** Leaves data for `triage`, in this job or a later one. Says why, if the upload failed. */
async function handOver(context, name, data) {
    const folder = folderFor(context, name);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, FILE), JSON.stringify(data));
    const result = await (0,_github_store_transfer_js__WEBPACK_IMPORTED_MODULE_3__/* .transfer */ .k)(context, folder, { kind: 'upload-artifact', name });
    return result.done ? undefined : (result.problem ?? 'it was refused');
}
/** Undefined if it was never left, or is not what it should be. */
async function takeOver(context, name, shape) {
    const folder = folderFor(context, name);
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, FILE);
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file))
        await (0,_github_store_transfer_js__WEBPACK_IMPORTED_MODULE_3__/* .transfer */ .k)(context, folder, { kind: 'download-artifact', name });
    try {
        return shape.parse(JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8')));
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 1234:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CO: () => (/* binding */ digestKey),
/* harmony export */   Tq: () => (/* binding */ fitMemory),
/* harmony export */   b7: () => (/* binding */ memoryIn)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88343);
/* harmony import */ var _github_comment_marker_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28787);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23377);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34419);





/** In base64, that is under half of an issue's body. */
const MAX_PACKED_BYTES = 22_000;
/** `storedIn` unpacks no more than a megabyte. */
const MAX_JSON_BYTES = 1_000_000;
/** Names the one issue that a queue keeps. */
const digestKey = (queue) => `queue ${queue}`;
/** What the digest remembers, by id. The cache may forget a run, and the digest does not. */
function memoryIn(body) {
    const records = zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_records_js__WEBPACK_IMPORTED_MODULE_3__/* .REMEMBERED */ .Dk).safeParse((0,_github_comment_marker_js__WEBPACK_IMPORTED_MODULE_1__/* .storedIn */ .P3)(body ?? '')).data ?? [];
    return new Map(records.map((record) => [record.result.id, record]));
}
/**
 * As many records as fit in the digest. Unfinished runs come first: a halt that is left out is
 * still found in its checkpoint, for as long as the cache keeps that.
 */
function fitMemory(records) {
    const isHalt = ({ result }) => Number(result.status === 'halted');
    let kept = records.toSorted((a, b) => isHalt(a) - isHalt(b)).map(shortened);
    while (!fits(kept))
        kept = kept.slice(0, Math.floor(kept.length * 0.9));
    return kept;
}
function shortened({ result, ...record }) {
    const gates = result.gates?.map((gate) => ({ ...gate, question: (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(gate.question) }));
    const reason = (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(result.reason, 300);
    return {
        ...record,
        result: { ...result, title: '', reason, gates, filesChanged: undefined, gaps: undefined },
    };
}
function fits(records) {
    const json = Buffer.from(JSON.stringify(records));
    return json.length <= MAX_JSON_BYTES && (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.deflateRawSync)(json).length <= MAX_PACKED_BYTES;
}


/***/ }),

/***/ 14461:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ alreadyProposed),
/* harmony export */   s: () => (/* binding */ findPulls)
/* harmony export */ });
/* harmony import */ var _item_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76420);
/* harmony import */ var _result_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87982);


/**
 * The newest pull request of each item that has one, in any state. Reading all of them costs a
 * request for every hundred, and asking by branch one for each item, so it reads for as long as
 * that can still be the cheaper way.
 */
async function findPulls({ octokit, repo }, ids) {
    const wanted = new Map(ids.map((id) => [(0,_item_js__WEBPACK_IMPORTED_MODULE_0__/* .branchFor */ .yC)(id), id]));
    const found = new Map();
    const here = `${repo.owner}/${repo.repo}`.toLowerCase();
    const take = (pulls) => {
        for (const { number, state, merged_at, head } of pulls) {
            const id = wanted.get(head.ref);
            // Anyone can name a fork's branch after an item.
            if (id === undefined || head.repo?.full_name.toLowerCase() !== here)
                continue;
            found.set(id, { number, state, merged_at, head });
            wanted.delete(head.ref);
        }
    };
    const request = { ...repo, state: 'all', per_page: 100 };
    for (let page = 1; page < wanted.size; page++) {
        const { data } = await octokit.rest.pulls.list({ ...request, page });
        take(data);
        if (data.length < request.per_page)
            return found;
    }
    for (const branch of [...wanted.keys()]) {
        take((await octokit.rest.pulls.list({ ...request, head: `${repo.owner}:${branch}` })).data);
    }
    return found;
}
function alreadyProposed(item, pull) {
    const reason = `Its pull request is ${pull.merged_at ? 'merged' : pull.state}.`;
    return {
        ...(0,_result_js__WEBPACK_IMPORTED_MODULE_1__/* .resultOf */ .Bg)(item, { status: 'verified', cause: 'already-done', reason }),
        branch: pull.head.ref,
        pullRequest: pull.number,
    };
}


/***/ }),

/***/ 34419:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ac: () => (/* binding */ PLAN),
/* harmony export */   Dk: () => (/* binding */ REMEMBERED),
/* harmony export */   EQ: () => (/* binding */ SHARD_REPORT),
/* harmony export */   hh: () => (/* binding */ SHARD)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88343);
/* harmony import */ var _result_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87982);
// What passes between jobs and between nights. It is checked on the way in, since agents ran near it.


const COMMIT = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(/^[\da-f]{40,64}$/);
const RESULT = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    title: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    status: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(_result_js__WEBPACK_IMPORTED_MODULE_1__/* .ITEM_STATUSES */ .J4),
    cause: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    reason: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    costUsd: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    estimatedCostUsd: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    spentUsd: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    ran: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
    branch: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullable(),
    commit: COMMIT.optional(),
    pullRequest: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().optional(),
    runId: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    base: COMMIT.optional(),
    filesChanged: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()).optional(),
    gaps: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ node: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), gap: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() })).optional(),
    gates: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), node: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), question: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() })).optional(),
});
const ANSWERS = zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ approved: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(), by: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), feedback: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional() }));
/** What the digest keeps of an item that has no pull request. */
const REMEMBERED = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    digest: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    result: RESULT,
    /** The workflow run whose summary shows it in full. */
    workflowRun: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(),
    /** The newest comment when the digest first showed this result. Only later ones answer it. */
    after: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    /** A restored run asks its gates again, so earlier approvals are kept. */
    approvals: ANSWERS,
});
const ASSIGNMENT = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** Set where a run goes on. */
    base: COMMIT.optional(),
    runId: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    /** Someone asked for a new run, so no checkpoint counts. */
    fresh: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    answers: ANSWERS.optional(),
});
/** All that one job needs to know, so that it shares no memory with the others. */
const SHARD = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    file: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    budgetUsd: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
    /** The least time between two of its pull requests. */
    gapSeconds: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    items: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(ASSIGNMENT),
});
const PLAN = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    /** The queue file, from the repository's root. It names the digest. */
    queue: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    base: COMMIT,
    budgetUsd: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
    /** In the queue's order, each as it stands unless a shard says otherwise. */
    items: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ digest: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), result: RESULT, past: REMEMBERED.optional() })),
    shards: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(SHARD),
});
const SHARD_REPORT = zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(RESULT);


/***/ }),

/***/ 87982:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bg: () => (/* binding */ resultOf),
/* harmony export */   J4: () => (/* binding */ ITEM_STATUSES),
/* harmony export */   Jf: () => (/* binding */ totalSpent),
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   c6: () => (/* binding */ resultOfRun),
/* harmony export */   oQ: () => (/* binding */ undelivered),
/* harmony export */   x7: () => (/* binding */ countByStatus)
/* harmony export */ });
/* harmony import */ var _report_spend_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93098);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98488);


const ITEM_STATUSES = [
    'verified',
    'parked',
    'halted',
    'paused',
    'error',
    'deferred',
];
/** A branch or a pull request would keep the real run from ever being made. */
const REHEARSED = 'This was a rehearsal with a mock agent, so nothing is delivered.';
/** The result of an item that has no run to show. */
function resultOf({ id, title }, standing) {
    const nothing = { costUsd: 0, estimatedCostUsd: 0, spentUsd: 0, ran: false, branch: null };
    return { id, title, ...standing, ...nothing };
}
function resultOfRun(item, view, base) {
    const { status, cause, reason, runId, costUsd, estimatedCostUsd, filesChanged, gaps } = view;
    const isRehearsed = view.rehearsal && status === 'verified';
    return {
        ...resultOf(item, {
            status: status === 'running' ? 'deferred' : status,
            cause,
            reason: isRehearsed ? REHEARSED : reason,
        }),
        costUsd,
        estimatedCostUsd,
        runId,
        base,
        filesChanged,
        gaps,
        gates: view.gates.map(({ id, node, question }) => ({ id, node, question })),
    };
}
/** Verified work that has not reached its branch. It is resumed like any error, at no new cost. */
function undelivered(result, problem) {
    const reason = `It is verified and kept, but not delivered. ${problem}`;
    return { ...result, status: 'error', cause: 'not-delivered', reason };
}
const totalSpent = (results) => (0,_report_spend_js__WEBPACK_IMPORTED_MODULE_0__/* .rounded */ .W)(results.reduce((sum, { spentUsd }) => sum + spentUsd, 0));
function countByStatus(results) {
    return Object.fromEntries(ITEM_STATUSES.map((status) => [status, results.filter((it) => it.status === status).length]));
}
/** `5 items: 3 verified, 2 halted · $4.20 of $20.00` */
function headline(results, budgetUsd) {
    if (results.length === 0)
        return 'The queue is empty.';
    const counts = Object.entries(countByStatus(results))
        .filter(([, count]) => count > 0)
        .map(([status, count]) => (status === 'error' ? (0,_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(count, status) : `${count} ${status}`));
    const budget = budgetUsd === undefined ? 'spent' : `of ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .usd */ .dR)(budgetUsd)}`;
    return `${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(results.length, 'item')}: ${counts.join(', ')} · ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .usd */ .dR)(totalSpent(results))} ${budget}`;
}


/***/ })

};
