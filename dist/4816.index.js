export const id = 4816;
export const ids = [4816];
export const modules = {

/***/ 54816:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  "default": () => (/* binding */ commands_respond)
});

// EXTERNAL MODULE: ./src/github/api/client.ts
var client = __webpack_require__(99789);
// EXTERNAL MODULE: ./node_modules/p-retry/index.js + 1 modules
var p_retry = __webpack_require__(74995);
// EXTERNAL MODULE: ./src/errors/refusal.ts
var refusal = __webpack_require__(15299);
// EXTERNAL MODULE: ./src/errors/system.ts
var system = __webpack_require__(78710);
// EXTERNAL MODULE: ./src/values/lists.ts
var lists = __webpack_require__(57327);
// EXTERNAL MODULE: ./src/github/api/failures.ts
var failures = __webpack_require__(89961);
// EXTERNAL MODULE: ./src/github/api/people.ts
var people = __webpack_require__(87985);
// EXTERNAL MODULE: ./src/github/comment/commands.ts
var commands = __webpack_require__(32343);
// EXTERNAL MODULE: ./src/github/comment/sticky.ts
var sticky = __webpack_require__(55698);
// EXTERNAL MODULE: ./src/github/conversation/memory.ts
var memory = __webpack_require__(15564);
;// CONCATENATED MODULE: ./src/github/conversation/respond.ts









/**
 * Re-runs the workflow runs that a comment speaks to. It decides nothing else: each of them reads
 * the answer itself, in the pull request's own scope.
 */
async function respond(api, { payload }) {
    const { action = 'created', issue, comment } = payload;
    const command = (0,commands/* parseCommand */.R)(comment?.body ?? '');
    if (action !== 'created' || !issue?.pull_request || !comment?.user || !command) {
        return {
            cause: 'not-a-command',
            reason: 'This is not a new comment on a pull request that begins with `/loopseal approve`, `reject <feedback>`, `dismiss <finding> <reason>` or `retry`.',
        };
    }
    const { login, type } = comment.user;
    if (type === 'Bot' || !(await (0,people/* mayWrite */.J)(api, login))) {
        return {
            cause: 'no-write-access',
            reason: `Only people with write access may answer, and ${login} is not one.`,
        };
    }
    const { data: pull } = await api.octokit.rest.pulls.get({
        ...api.repo,
        pull_number: issue.number,
    });
    const runs = (await (0,sticky/* ownPosts */.Iq)(api, await (0,sticky/* listComments */.fg)(api, issue.number)))
        .map(({ body }) => (0,memory/* memoryIn */.b7)(body))
        .filter((memory) => memory.headSha === pull.head.sha && isWaitingFor(memory, command))
        .map(({ workflowRun }) => workflowRun);
    if (runs.length === 0 || pull.state === 'closed') {
        return {
            cause: 'nothing-waiting',
            reason: `No run on this pull request's head is waiting for \`${command.verb}\`.`,
        };
    }
    const distinct = (0,lists/* unique */.A)(runs);
    for (const run of distinct)
        await rerun(api, run);
    return { cause: 're-run', reason: `Asked workflow run ${distinct.join(', ')} to run again.` };
}
function isWaitingFor({ status, findings }, command) {
    if (command.verb === 'retry')
        return true;
    if (command.verb !== 'dismiss')
        return status === 'parked';
    return status === 'halted' && findings.some((finding) => (0,memory/* findingId */.zK)(finding) === command.finding);
}
async function rerun({ octokit, repo }, runId) {
    try {
        // A quick answer can arrive while the job that asked is still shutting down.
        await (0,p_retry/* default */.Ay)(() => octokit.rest.actions.reRunWorkflow({ ...repo, run_id: runId }), {
            retries: 7,
            shouldRetry: ({ error }) => /already running|in progress/i.test((0,system/* errorMessage */.gJ)(error)),
        });
    }
    catch (error) {
        throw new refusal/* Refusal */.P('re-run-refused', `Could not re-run workflow run ${runId} (${(0,failures/* describeFailure */.Ic)(error)}). Give this job \`actions: write\`, or press "Re-run all jobs" on that run: it will read the answer. After 30 days GitHub re-runs nothing, so push a commit instead.`);
    }
}

// EXTERNAL MODULE: ./src/text/markdown.ts
var markdown = __webpack_require__(86590);
// EXTERNAL MODULE: ./src/action/inputs.ts
var inputs = __webpack_require__(81729);
;// CONCATENATED MODULE: ./src/action/commands/respond.ts




const command = async ({ context }) => {
    const response = await respond((0,client/* connect */.N)(context, (0,inputs/* textInput */._Z)('github-token') ?? ''), context);
    return {
        ending: { status: 'done', ...response },
        summary: (0,markdown/* inline */.mG)(response.reason),
    };
};
/* harmony default export */ const commands_respond = (command);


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

/***/ 15564:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ keptFindings),
/* harmony export */   HE: () => (/* binding */ withSpend),
/* harmony export */   JD: () => (/* binding */ totalSpend),
/* harmony export */   b7: () => (/* binding */ memoryIn),
/* harmony export */   gR: () => (/* binding */ NO_MEMORY),
/* harmony export */   ug: () => (/* binding */ withShowing),
/* harmony export */   zK: () => (/* binding */ findingId)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88343);
/* harmony import */ var _text_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20011);
/* harmony import */ var _values_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57327);
/* harmony import */ var _comment_marker_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28787);




const MEMORY = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    /** The commit and the workflow run that the comment speaks of. */
    headSha: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    workflowRun: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    status: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** The newest comment at the time. Ids only grow, so they order events better than clocks do. */
    seen: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    /** Each gate request, with the span of comments that were written while it was showing. */
    requests: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), after: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), until: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional() })),
    findings: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        node: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        severity: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['high', 'medium', 'low']),
        message: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
        line: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional(),
    })),
    /** Dollars by run, oldest first. */
    spend: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ runId: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), usd: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig() })),
});
const NO_MEMORY = {
    headSha: '',
    workflowRun: 0,
    status: '',
    seen: 0,
    requests: [],
    findings: [],
    spend: [],
};
const MAX_REQUESTS = 50;
const MAX_RUNS = 30;
const MAX_FINDINGS_BYTES = 16_000;
const memoryIn = (body) => MEMORY.safeParse((0,_comment_marker_js__WEBPACK_IMPORTED_MODULE_1__/* .storedIn */ .P3)(body ?? '')).data ?? NO_MEMORY;
/** What a person types to dismiss a finding. It leaves out the line, which moves between pushes. */
const findingId = ({ path, message }) => (0,_text_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .fingerprint */ .R)(path, message).slice(0, 6);
/** The requests once the comment shows exactly `showing`, and `newest` is the last comment. */
function withShowing(requests, showing, newest) {
    const isOpen = (id) => requests.some((it) => it.id === id && it.until === undefined);
    const earlier = requests.map((it) => showing.includes(it.id) ? it : { ...it, until: it.until ?? newest });
    const opened = showing.filter((id) => !isOpen(id)).map((id) => ({ id, after: newest }));
    return [...earlier, ...opened].slice(-MAX_REQUESTS);
}
/** A run's spend only grows. Past `MAX_RUNS`, the two oldest entries become one. */
function withSpend(spend, runId, usd) {
    const known = spend.find((run) => run.runId === runId)?.usd ?? 0;
    const runs = [
        ...spend.filter((run) => run.runId !== runId),
        { runId, usd: Math.max(known, usd) },
    ];
    if (runs.length <= MAX_RUNS)
        return runs;
    return [{ runId: 'earlier', usd: totalSpend(runs.slice(0, 2)) }, ...runs.slice(2)];
}
const totalSpend = (spend) => (0,_values_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .sumOf */ .X)(spend, ({ usd }) => usd);
/** The distinct findings that fit in the comment, earlier ones in the list first. */
function keptFindings(findings) {
    const kept = new Map();
    let room = MAX_FINDINGS_BYTES;
    for (const { node, severity, message, path, line } of findings) {
        const finding = { node, severity, message, path, line };
        const size = Buffer.byteLength(JSON.stringify(finding));
        if (size > room || kept.has(findingId(finding)))
            continue;
        kept.set(findingId(finding), finding);
        room -= size;
    }
    return [...kept.values()];
}


/***/ }),

/***/ 20011:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ fingerprint),
/* harmony export */   s: () => (/* binding */ sha256)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

function sha256(text) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text).digest('hex');
}
/** A short, stable name for some plain data. */
function fingerprint(...parts) {
    return sha256(JSON.stringify(parts)).slice(0, 20);
}


/***/ }),

/***/ 57327:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ unique),
/* harmony export */   X: () => (/* binding */ sumOf)
/* harmony export */ });
function sumOf(items, amount) {
    return items.reduce((sum, item) => sum + amount(item), 0);
}
function unique(items) {
    return [...new Set(items)];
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
