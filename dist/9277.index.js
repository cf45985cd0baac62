export const id = 9277;
export const ids = [9277];
export const modules = {

/***/ 41251:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ MAX_SUMMARY_BYTES)
/* harmony export */ });
/** GitHub drops a summary of more than 1 MiB. */
const MAX_SUMMARY_BYTES = 1_000_000;


/***/ }),

/***/ 49277:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   "default": () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15299);
/* harmony import */ var _github_api_client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99789);
/* harmony import */ var _github_api_failures_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89961);
/* harmony import */ var _github_checkout_checkout_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66862);
/* harmony import */ var _queue_nightly_handover_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95858);
/* harmony import */ var _queue_nightly_records_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34419);
/* harmony import */ var _queue_nightly_triage_digest_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(91980);
/* harmony import */ var _queue_nightly_triage_triage_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(61298);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(41251);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(58592);
/* harmony import */ var _queue_outcome_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(26962);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(69297);












const triage = async ({ context, cwd }) => {
    const api = (0,_github_api_client_js__WEBPACK_IMPORTED_MODULE_1__/* .connect */ .N)(context, (0,_settings_js__WEBPACK_IMPORTED_MODULE_9__/* .readSettings */ .s)().token);
    const plan = await (0,_queue_nightly_handover_js__WEBPACK_IMPORTED_MODULE_4__/* .loadForTriage */ .M9)(context, _queue_nightly_handover_js__WEBPACK_IMPORTED_MODULE_4__/* .PLAN_NAME */ ._K, _queue_nightly_records_js__WEBPACK_IMPORTED_MODULE_5__/* .PLAN */ .Ac);
    if (!plan) {
        throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('no-plan', 'This workflow run has no plan, so the digest is as it was. Run `triage` after `queue-plan` or `queue`, and see whether that step failed.');
    }
    const { digest, issue } = await (0,_queue_nightly_triage_triage_js__WEBPACK_IMPORTED_MODULE_7__/* .gatherDigest */ .OP)(plan, context, await (0,_github_checkout_checkout_js__WEBPACK_IMPORTED_MODULE_3__/* .inspectCheckout */ .d)(context, cwd), api);
    const problem = await (0,_queue_nightly_triage_triage_js__WEBPACK_IMPORTED_MODULE_7__/* .postDigest */ .xv)(api, plan, digest, issue).then(({ html_url: url }) => {
        _log_js__WEBPACK_IMPORTED_MODULE_8__/* .log */ .R.say(`The digest is at ${url}`);
        return undefined;
    }, (error) => `The digest could not be posted (${(0,_github_api_failures_js__WEBPACK_IMPORTED_MODULE_2__/* .describeFailure */ .Ic)(error)}), so the next night will not know of tonight. Give the job \`issues: write\`.`);
    const { ending, outputs } = (0,_queue_outcome_js__WEBPACK_IMPORTED_MODULE_10__/* .outcomeOf */ .s)(digest.entries.map(({ result }) => result), plan.budgetUsd);
    return {
        // An item's error has failed its own job already. This one's is to report it.
        ending: ending.status === 'error' ? { ...ending, status: 'paused' } : ending,
        succeeds: true,
        problem,
        outputs,
        summary: (0,_queue_nightly_triage_digest_js__WEBPACK_IMPORTED_MODULE_6__/* .renderDigest */ .L)(digest, _command_js__WEBPACK_IMPORTED_MODULE_11__/* .MAX_SUMMARY_BYTES */ .Q),
    };
};
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = (triage);


/***/ }),

/***/ 26962:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ outcomeOf)
/* harmony export */ });
/* harmony import */ var _queue_result_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87982);

/** The result can become another job's input, and Linux allows a variable 128 KB. */
const MAX_LISTED = 200;
const WORST_FIRST = ['error', 'halted', 'parked', 'paused', 'deferred'];
/** Many items as one step's ending and outputs. It is as bad as the worst of them. */
function outcomeOf(results, budgetUsd) {
    const [worst] = WORST_FIRST.flatMap((status) => results.find((item) => item.status === status) ?? []);
    const { status = 'verified', cause = 'checks-passed' } = worst ?? {};
    const ending = {
        status: status === 'deferred' ? 'paused' : status,
        cause,
        reason: (0,_queue_result_js__WEBPACK_IMPORTED_MODULE_0__/* .headline */ .Pl)(results, budgetUsd),
    };
    const items = results.slice(0, MAX_LISTED).map((item) => ({
        id: item.id,
        status: item.status,
        cause: item.cause,
        costUsd: item.costUsd,
        branch: item.branch,
        pullRequest: item.pullRequest,
    }));
    const listed = {
        total: results.length,
        shown: items.length,
        omitted: results.length - items.length,
    };
    const result = JSON.stringify({ ...ending, counts: (0,_queue_result_js__WEBPACK_IMPORTED_MODULE_0__/* .countByStatus */ .x7)(results), items, ...listed });
    const only = results.length === 1 ? results[0] : undefined;
    return {
        ending,
        outputs: {
            result,
            'cost-usd': (0,_queue_result_js__WEBPACK_IMPORTED_MODULE_0__/* .totalSpent */ .Jf)(results),
            commit: only?.commit,
            'pull-request': only?.pullRequest,
        },
    };
}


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

/***/ 66862:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ fetchBase),
/* harmony export */   d: () => (/* binding */ inspectCheckout)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15299);
/* harmony import */ var _errors_system_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78710);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(98488);
/* harmony import */ var _workspace_repository_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34969);
/* harmony import */ var _commit_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90123);
/* harmony import */ var _origin_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(53612);








/** How much more history to ask for, until the merge base is found. */
const DEEPENINGS = ['--deepen=50', '--deepen=1000', '--unshallow'];
async function inspectCheckout(context, cwd) {
    const repository = await (0,_workspace_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .findRepository */ .W1)(cwd, context.env);
    const [origin, head] = await Promise.all([
        (0,_origin_js__WEBPACK_IMPORTED_MODULE_5__/* .readOrigin */ .P2)(context, repository),
        repository && (0,_commit_js__WEBPACK_IMPORTED_MODULE_6__/* .readCommit */ .k)(repository.git, 'HEAD'),
    ]);
    const isTestMerge = context.pull !== undefined && head?.sha === context.sha && head.parents[1] === context.headSha;
    return {
        cwd,
        repository,
        origin,
        head,
        isTestMerge,
        subject: isTestMerge ? context.headSha : (head?.sha ?? context.headSha),
        base: isTestMerge ? head.parents[0] : context.baseSha,
    };
}
/** Fetches the base and the history back to the merge base. A full clone is never made shallow. */
async function fetchBase(context, checkout, token) {
    const { repository, origin, head, base, isTestMerge } = checkout;
    if (!repository || !head || !base)
        return;
    const git = (0,_origin_js__WEBPACK_IMPORTED_MODULE_5__/* .authenticatedGit */ .kT)(repository.git, context, origin, token);
    const isShallow = () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(repository.commonDir, 'shallow'));
    const hasMergeBase = async () => isTestMerge || (await git.run(['merge-base', base, head.sha], { allow: [1] })).code === 0;
    try {
        if (!(await (0,_commit_js__WEBPACK_IMPORTED_MODULE_6__/* .readCommit */ .k)(git, base))) {
            await (0,_origin_js__WEBPACK_IMPORTED_MODULE_5__/* .fetchCommits */ .Bj)(git, origin, [base], isShallow() ? ['--depth=1'] : []);
        }
        for (const deepening of DEEPENINGS) {
            if (!isShallow() || (await hasMergeBase()))
                return;
            await (0,_origin_js__WEBPACK_IMPORTED_MODULE_5__/* .fetchCommits */ .Bj)(git, origin, [base, head.sha], [deepening]);
        }
    }
    catch (error) {
        throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('base-unavailable', `Could not fetch the base commit ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_7__/* .shortHash */ .BC)(base)}. Give the job \`contents: read\`, or check out with \`fetch-depth: 0\`. ${(0,_errors_system_js__WEBPACK_IMPORTED_MODULE_3__/* .errorMessage */ .gJ)(error)}`);
    }
}


/***/ }),

/***/ 90123:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ readCommit)
/* harmony export */ });
/** What `cat-file --batch` prints: its own header, the tree, the parents, other fields, the message. */
const COMMIT_OBJECT = /^(\w+) commit \d+\ntree (\w+)\n((?:parent \w+\n)*).*?\n\n(.*)$/s;
/** Reads the object itself, since a shallow clone's history hides a commit's parents. */
async function readCommit(git, revision) {
    const text = await git.text(['cat-file', '--batch'], { input: `${revision}^{commit}\n` });
    const [, sha, tree, parentLines = '', message = ''] = COMMIT_OBJECT.exec(text) ?? [];
    if (!sha || !tree)
        return undefined;
    return { sha, tree, parents: parentLines.match(/(?<=parent )\w+/g) ?? [], message };
}


/***/ }),

/***/ 53612:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bj: () => (/* binding */ fetchCommits),
/* harmony export */   Gq: () => (/* binding */ withoutLogin),
/* harmony export */   P2: () => (/* binding */ readOrigin),
/* harmony export */   kT: () => (/* binding */ authenticatedGit)
/* harmony export */ });
/* harmony import */ var p_retry__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74995);
/* harmony import */ var _api_failures_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89961);


const NETWORK_SETTINGS = '^(http\\.|core\\.sshcommand$)';
/** As `git config -z` lists it: the key, a newline, the value and a NUL. */
const LISTED_SETTING = /([^\n\0]+)\n([^\0]*)\0/g;
const NETWORK_VARIABLES = /_proxy$|^(GIT_SSL_|GIT_SSH|SSL_CERT_|SSH_AUTH_SOCK$)/i;
async function readOrigin({ serverUrl, owner, repo }, repository) {
    const [url, listing = ''] = await Promise.all([
        repository?.git.text(['remote', 'get-url', 'origin'], { allow: [2, 128] }),
        repository?.git.text(['config', '-z', '--get-regexp', NETWORK_SETTINGS], { allow: [1] }),
    ]);
    const settings = [...listing.matchAll(LISTED_SETTING)].map(([, key = '', value = '']) => [key, value]);
    return { url: url ? withoutLogin(url) : `${serverUrl}/${owner}/${repo}.git`, settings };
}
/** Drops `user:password@` from each URL. */
const withoutLogin = (text) => text.replace(/(https?:\/\/)[^/\s@]+@/g, '$1');
/** Git that can reach `origin` with a token, which appears in no file and on no command line. */
function authenticatedGit(git, { env, serverUrl }, origin, token) {
    const header = `http.${serverUrl}/.extraheader`;
    const login = Buffer.from(`x-access-token:${token}`).toString('base64');
    // The empty value drops the header that actions/checkout left.
    const authorization = [
        [header, ''],
        [header, `AUTHORIZATION: basic ${login}`],
    ];
    const settings = [...origin.settings, ...(token ? authorization : [])];
    const variables = settings.flatMap(([key, value], index) => [
        [`GIT_CONFIG_KEY_${index}`, key],
        [`GIT_CONFIG_VALUE_${index}`, value],
    ]);
    return git.with({
        ...Object.fromEntries(Object.entries(env).filter(([name]) => NETWORK_VARIABLES.test(name))),
        ...Object.fromEntries(variables),
        GIT_CONFIG_COUNT: String(settings.length),
        GIT_TERMINAL_PROMPT: '0',
    });
}
const FETCH = ['fetch', '-q', '--no-tags', '--no-recurse-submodules', '--no-auto-gc'];
/** Tries again after an outage, which must not become a verdict. */
async function fetchCommits(git, { url }, commits, flags) {
    await (0,p_retry__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .Ay)(() => git.run([...FETCH, ...flags, '--', url, ...commits]), {
        retries: 2,
        shouldRetry: ({ error }) => (0,_api_failures_js__WEBPACK_IMPORTED_MODULE_0__/* .describesOutage */ .Mm)(error.message),
    });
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

/***/ 36535:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ Outbox)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _workspace_private_git_dir_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40905);
/* harmony import */ var _workspace_trees_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65628);
/* harmony import */ var _checkout_commit_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90123);
/* harmony import */ var _checkout_origin_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(53612);
/* harmony import */ var _scratch_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47977);







/** A git directory made for one delivery, so that no hook or setting of an agent's meets the token. */
class Outbox extends _workspace_trees_js__WEBPACK_IMPORTED_MODULE_3__/* .Trees */ .Y {
    origin;
    constructor(context, origin, token, gitDir) {
        super((0,_checkout_origin_js__WEBPACK_IMPORTED_MODULE_4__/* .authenticatedGit */ .kT)((0,_workspace_private_git_dir_js__WEBPACK_IMPORTED_MODULE_2__/* .privateGit */ .Yh)(gitDir, gitDir, context.env), context, origin, token), gitDir);
        this.origin = origin;
    }
    static use(context, source, token, work) {
        const { repository } = source;
        return (0,_scratch_js__WEBPACK_IMPORTED_MODULE_5__/* .withScratchFolder */ .pk)(context, (gitDir) => {
            (0,_workspace_private_git_dir_js__WEBPACK_IMPORTED_MODULE_2__/* .writeGitDir */ .DE)(gitDir, repository?.objectFormat ?? 'sha1');
            if (repository)
                borrowObjects(gitDir, repository.commonDir);
            return work(new Outbox(context, source.origin, token, gitDir));
        });
    }
    /** A commit of the repository, which is fetched if it is not here. */
    async obtain(sha) {
        const local = await (0,_checkout_commit_js__WEBPACK_IMPORTED_MODULE_6__/* .readCommit */ .k)(this.git, sha);
        if (local)
            return local;
        await (0,_checkout_origin_js__WEBPACK_IMPORTED_MODULE_4__/* .fetchCommits */ .Bj)(this.git, this.origin, [sha], ['--depth=1']);
        const fetched = await (0,_checkout_commit_js__WEBPACK_IMPORTED_MODULE_6__/* .readCommit */ .k)(this.git, sha);
        if (!fetched)
            throw new Error(`${sha} is not a commit`);
        return fetched;
    }
    /** The tree that a patch makes of `tree`, or undefined if it does not apply. */
    async patched(tree, patch) {
        await this.git.run(['read-tree', tree]);
        const args = ['apply', '--cached', '--allow-empty', '--whitespace=nowarn'];
        const { code } = await this.git.run(args, { input: patch, allow: [1, 128] });
        return code === 0 ? this.git.text(['write-tree']) : undefined;
    }
    /** Where a branch is on GitHub now, if it exists. */
    async tip(branch) {
        const ref = `refs/heads/${branch}`;
        const listing = await this.git.text(['ls-remote', '--', this.origin.url, ref]);
        return listing
            .split('\n')
            .find((line) => line.endsWith(`\t${ref}`))
            ?.split('\t')[0];
    }
    /** Moves a branch to `commit`, but only from `expected`. A refusal is thrown in git's own words. */
    async push(commit, branch, expected = '') {
        const ref = `refs/heads/${branch}`;
        const lease = `--force-with-lease=${ref}:${expected}`;
        const args = ['push', lease, '--', this.origin.url, `${commit}:${ref}`];
        const { code, stderr } = await this.git.run(args, { allow: [1, 128] });
        if (code !== 0)
            throw new Error(stderr);
    }
}
function borrowObjects(gitDir, lender) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, 'objects/info/alternates'), `${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(lender, 'objects')}\n`);
    const shallow = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(lender, 'shallow');
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(shallow))
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)(shallow, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, 'shallow'));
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

/***/ 34252:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ findConflicts),
/* harmony export */   c: () => (/* binding */ conflictWarnings)
/* harmony export */ });
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98488);

/** Each costs a trial merge, and a thousand items that edit one file make half a million pairs. */
const MAX_PAIRS = 100;
/** @param treeOf Undefined for a commit that is gone. */
async function findConflicts(results, trees, treeOf) {
    const pairs = overlappingPairs(results.filter(isDelivered));
    const found = [];
    for (const [first, second] of pairs.slice(0, MAX_PAIRS)) {
        const [base, ours, theirs] = await Promise.all([second.base, first.commit, second.commit].map(treeOf));
        if (!base || !ours || !theirs)
            continue;
        const merge = await trees.merge(base, ours, theirs);
        // Items from different nights also differ by what was committed in between.
        const files = merge.kind === 'conflict'
            ? merge.paths.filter((file) => first.filesChanged.includes(file))
            : [];
        if (files.length > 0)
            found.push({ items: [first.id, second.id], files });
    }
    return { found, incomplete: pairs.length > MAX_PAIRS };
}
function conflictWarnings({ found, incomplete }) {
    const warnings = found.map(({ items: [first, second], files }) => `${first} and ${second} conflict in ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_0__/* .shortList */ .pg)(files, 3)}. Once one is merged, the other needs a rebase.`);
    const capped = `Of the items that change the same files, only ${MAX_PAIRS} pairs were tried for conflicts.`;
    return incomplete ? [...warnings, capped] : warnings;
}
const isDelivered = (result) => Boolean(result.commit && result.base && result.filesChanged);
/** Pairs that change a common file and of which one is new. It stops once past the limit. */
function overlappingPairs(results) {
    const newByFile = new Map();
    const pairs = [];
    const newFirst = results.toSorted((a, b) => Number(b.ran) - Number(a.ran));
    for (const result of newFirst) {
        const others = new Set(result.filesChanged.flatMap((file) => newByFile.get(file) ?? []));
        for (const other of others)
            pairs.push([other, result]);
        if (pairs.length > MAX_PAIRS)
            break;
        for (const file of result.ran ? result.filesChanged : []) {
            newByFile.set(file, [...(newByFile.get(file) ?? []), result]);
        }
    }
    return pairs;
}


/***/ }),

/***/ 76420:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $M: () => (/* binding */ saveForTriage),
/* harmony export */   M9: () => (/* binding */ loadForTriage),
/* harmony export */   _K: () => (/* binding */ PLAN_NAME),
/* harmony export */   e6: () => (/* binding */ reportName)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _files_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49823);
/* harmony import */ var _github_identity_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77369);
/* harmony import */ var _github_transfer_transfer_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(63168);
/* harmony import */ var _values_records_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48276);






const PLAN_NAME = 'loopseal-queue-plan';
const FILE = 'queue.json';
const reportName = ({ name, items }) => (0,_github_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .storageName */ .Jc)(`report ${name}`, items.map(({ id }) => id));
const folderFor = ({ tempDir, runId, attempt }, name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(tempDir, `${name}-${runId}-${attempt}`);
/** Leaves data for `triage`, in this job or a later one. Says why, if the upload failed. */
async function saveForTriage(context, name, data) {
    const folder = folderFor(context, name);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, FILE), JSON.stringify(data));
    const result = await (0,_github_transfer_transfer_js__WEBPACK_IMPORTED_MODULE_4__/* .transfer */ .k)(context, folder, { kind: 'upload-artifact', name });
    return result.done ? undefined : (result.problem ?? 'it was refused');
}
/** Undefined if it was never left, or is not what it should be. */
async function loadForTriage(context, name, shape) {
    const folder = folderFor(context, name);
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, FILE);
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file))
        await (0,_github_transfer_transfer_js__WEBPACK_IMPORTED_MODULE_4__/* .transfer */ .k)(context, folder, { kind: 'download-artifact', name });
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? shape.safeParse((0,_values_records_js__WEBPACK_IMPORTED_MODULE_5__/* .tryParseJson */ .B)((0,_files_read_js__WEBPACK_IMPORTED_MODULE_2__/* .readText */ .y)(file))).data : undefined;
}


/***/ }),

/***/ 1234:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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
    while (!isSmallEnough(kept))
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
function isSmallEnough(records) {
    const json = Buffer.from(JSON.stringify(records));
    return json.length <= MAX_JSON_BYTES && (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.deflateRawSync)(json).length <= MAX_PACKED_BYTES;
}


/***/ }),

/***/ 14461:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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
    const collect = (pulls) => {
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
        collect(data);
        if (data.length < request.per_page)
            return found;
    }
    for (const branch of [...wanted.keys()]) {
        collect((await octokit.rest.pulls.list({ ...request, head: `${repo.owner}:${branch}` })).data);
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
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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
    /** For items that name none. */
    loopfile: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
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

/***/ 91980:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ renderDigest)
/* harmony export */ });
/* harmony import */ var _engine_advice_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64040);
/* harmony import */ var _report_markdown_marks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52100);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(98488);
/* harmony import */ var _text_markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86590);
/* harmony import */ var _text_sections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23667);
/* harmony import */ var _conflicts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34252);
/* harmony import */ var _result_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87982);







/** What needs a person comes first. Failures of the machinery are kept apart from verdicts. */
const GROUPS = [
    {
        status: 'parked',
        title: `${_report_markdown_marks_js__WEBPACK_IMPORTED_MODULE_1__/* .MARKS */ .j.parked} Waiting for an answer`,
        note: 'Comment on the digest issue, one answer a comment. It takes write access, and the next night goes on.',
    },
    { status: 'verified', title: `${_report_markdown_marks_js__WEBPACK_IMPORTED_MODULE_1__/* .MARKS */ .j.verified} Verified` },
    {
        status: 'halted',
        title: `${_report_markdown_marks_js__WEBPACK_IMPORTED_MODULE_1__/* .MARKS */ .j.halted} Halted`,
        note: 'These are not paid for again until the item or the branch changes, or someone comments `/loopseal retry <id>`.',
    },
    { status: 'paused', title: `${_report_markdown_marks_js__WEBPACK_IMPORTED_MODULE_1__/* .MARKS */ .j.paused} Paused`, note: 'The next night goes on with these.' },
    {
        status: 'error',
        title: `${_report_markdown_marks_js__WEBPACK_IMPORTED_MODULE_1__/* .MARKS */ .j.error} Infrastructure failures`,
        note: 'These say nothing about the work. The next night tries them again.',
    },
    { status: 'deferred', title: 'Deferred to the next night' },
];
/** The rest is kept for the note about what was left out. */
const USABLE_SHARE = 0.95;
/** Next steps that only the CLI offers. Here, a group's note gives the next step. */
const CLI_ADVICE = [
    _engine_advice_js__WEBPACK_IMPORTED_MODULE_0__/* .ADVICE */ .h.maxIterations,
    _engine_advice_js__WEBPACK_IMPORTED_MODULE_0__/* .ADVICE */ .h.maxCost,
    _engine_advice_js__WEBPACK_IMPORTED_MODULE_0__/* .ADVICE */ .h.maxTokens,
    _engine_advice_js__WEBPACK_IMPORTED_MODULE_0__/* .ADVICE */ .h.maxWall,
    _engine_advice_js__WEBPACK_IMPORTED_MODULE_0__/* .ADVICE */ .h.stalled,
    _engine_advice_js__WEBPACK_IMPORTED_MODULE_0__/* .ADVICE */ .h.treeMoved,
    _engine_advice_js__WEBPACK_IMPORTED_MODULE_0__/* .ADVICE */ .h.maxWaves,
    _engine_advice_js__WEBPACK_IMPORTED_MODULE_0__/* .ADVICE */ .h.limited,
];
/** The night in Markdown. Long lists are cut until it fits, and say how much they leave out. */
function renderDigest(digest, maxBytes) {
    const { entries, budgetUsd, conflicts, runUrl } = digest;
    const results = entries.map(({ result }) => result);
    const opening = `**${(0,_result_js__WEBPACK_IMPORTED_MODULE_4__/* .headline */ .Pl)(results, budgetUsd)}** · [log](${runUrl()})`;
    const warnings = conflicts
        ? (0,_conflicts_js__WEBPACK_IMPORTED_MODULE_5__/* .conflictWarnings */ .c)(conflicts).map((warning) => (0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .inline */ .mG)(warning, 600))
        : [];
    const sectionsOf = (maxRows) => [
        { name: 'the totals', markdown: opening },
        ...GROUPS.map((group) => groupSection(group, digest, maxRows)),
        {
            name: 'the conflicts',
            markdown: warnings.length > 0 ? (0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)('### Conflicts', (0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(warnings, maxRows)) : '',
        },
    ];
    const bytesOf = (sections) => Buffer.byteLength(sections.map(({ markdown }) => markdown).join('\n\n'));
    let maxRows = Math.max(entries.length, warnings.length);
    while (maxRows > 1 && bytesOf(sectionsOf(maxRows)) > maxBytes * USABLE_SHARE) {
        maxRows = Math.floor(maxRows / 2);
    }
    return (0,_text_sections_js__WEBPACK_IMPORTED_MODULE_3__/* .fitSections */ .W)(sectionsOf(maxRows), maxBytes);
}
function groupSection({ status, title, note }, { entries, runUrl }, maxRows) {
    const members = entries.filter(({ result }) => result.status === status);
    const rows = members
        .toSorted((a, b) => Number(b.result.ran) - Number(a.result.ran))
        .map(({ result, remembered }) => row(result, runUrl(remembered?.workflowRun)));
    const markdown = rows.length > 0
        ? (0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)(`### ${title} (${rows.length})`, note, (0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(rows, maxRows))
        : '';
    return { name: `the ${status} items`, markdown };
}
function row(result, runUrl) {
    const { id, title, spentUsd } = result;
    const cost = spentUsd > 0 ? ` (${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_6__/* .usd */ .dR)(spentUsd)})` : '';
    return `${(0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(id)} ${(0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .inline */ .mG)(title, 100)}${cost}\n  ${detail(result, runUrl)}`;
}
function detail({ id, status, cause, reason, pullRequest, ran, gaps = [], gates = [] }, runUrl) {
    if (pullRequest !== undefined) {
        const withGaps = gaps.length > 0 ? `, with ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_6__/* .plural */ .LS)(gaps.length, 'gap')}` : '';
        return ran ? `#${pullRequest}${withGaps}` : `#${pullRequest}${withGaps} ${(0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .inline */ .mG)(reason)}`;
    }
    if (status === 'parked') {
        const questions = gates
            .map(({ node, question }) => `${(0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(node)} asks: ${(0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .inline */ .mG)(question)}`)
            .join(' ');
        return `${questions} Read [what it shows](${runUrl}), then comment ${(0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(`/loopseal approve ${id}`)} or ${(0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(`/loopseal reject ${id} <feedback>`)}.`;
    }
    const why = (0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .inline */ .mG)(CLI_ADVICE.reduce((text, advice) => text.replace(` ${advice}`, ''), reason), 500);
    return status === 'deferred' ? why : `${(0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(cause)}: ${why} [Log](${runUrl})`;
}


/***/ }),

/***/ 61298:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  OP: () => (/* binding */ gatherDigest),
  xv: () => (/* binding */ postDigest),
  ay: () => (/* binding */ runUrlIn)
});

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/github/comment/marker.ts
var marker = __webpack_require__(28787);
// EXTERNAL MODULE: ./src/github/comment/sticky.ts
var sticky = __webpack_require__(55698);
// EXTERNAL MODULE: ./src/github/delivery/outbox.ts
var outbox = __webpack_require__(36535);
// EXTERNAL MODULE: ./src/queue/conflicts.ts
var conflicts = __webpack_require__(34252);
// EXTERNAL MODULE: ./src/queue/nightly/handover.ts
var handover = __webpack_require__(95858);
// EXTERNAL MODULE: ./src/queue/nightly/memory.ts
var nightly_memory = __webpack_require__(1234);
// EXTERNAL MODULE: ./src/queue/nightly/pulls.ts
var nightly_pulls = __webpack_require__(14461);
// EXTERNAL MODULE: ./src/queue/nightly/records.ts
var records = __webpack_require__(34419);
// EXTERNAL MODULE: ./src/queue/nightly/triage/digest.ts
var triage_digest = __webpack_require__(91980);
// EXTERNAL MODULE: ./src/queue/result.ts
var result = __webpack_require__(87982);
;// CONCATENATED MODULE: ./src/queue/nightly/triage/entries.ts


const VANISHED = 'shard-vanished';
/** Accounts for every item of the plan, whether or not its shard came back. */
function accountFor(plan, report) {
    const jobs = new Map(plan.shards.flatMap((shard) => shard.items.map((assignment) => [assignment.id, { shard, assignment }])));
    return plan.items.map(({ digest, result: planned, past }) => {
        const job = jobs.get(planned.id);
        if (!job)
            return { result: planned, remembered: past };
        const pull = report.pulls.get(planned.id);
        const result = pull
            ? (0,nightly_pulls/* alreadyProposed */.r)(planned, pull)
            : (report.reported.get(planned.id) ??
                vanished(planned, job.shard, job.assignment.base ?? plan.base));
        if (result.pullRequest !== undefined)
            return { result };
        if (!replacesMemory(result, job.assignment))
            return { result, remembered: past };
        const approvals = Object.entries(job.assignment.answers ?? {}).filter(([, { approved }]) => approved);
        const { workflowRun, newestComment: after } = report;
        return {
            result,
            remembered: { digest, result, workflowRun, after, approvals: Object.fromEntries(approvals) },
        };
    });
}
function vanished(item, { name }, base) {
    const reason = `The job "${name}" left no report: it was cancelled, timed out or lost its runner. The next night goes on from its last checkpoint.`;
    return { ...(0,result/* resultOf */.Bg)(item, { status: 'error', cause: VANISHED, reason }), base };
}
/**
 * Whether a result replaces what was known. One without a run does not, so an answer that was not
 * used still stands. A new run whose shard vanished may have left a checkpoint, under its base.
 */
function replacesMemory({ cause, runId }, assignment) {
    return cause === VANISHED ? assignment.base === undefined : runId !== undefined;
}

;// CONCATENATED MODULE: ./src/queue/nightly/triage/triage.ts











const DOWNLOADS_AT_ONCE = 4;
const runUrlIn = ({ runUrl, runId }) => (workflowRun = runId) => runUrl.replace(/\d+$/, String(workflowRun));
/** Gathers the shards' reports, and finds the issue that they go to. */
async function gatherDigest(plan, context, checkout, api) {
    const reported = await readReports(plan, context);
    const missing = plan.shards
        .flatMap(({ items }) => items.map(({ id }) => id))
        .filter((id) => !reported.has(id));
    const pulls = await (0,nightly_pulls/* findPulls */.s)(api, missing);
    const conflicts = await conflictsAmong([...reported.values()], context, checkout, api);
    const issue = await (0,sticky/* findIssue */.Ry)(api, (0,nightly_memory/* digestKey */.CO)(plan.queue));
    const newestComment = (issue && (await (0,sticky/* listComments */.fg)(api, issue.number)).at(-1)?.id) ?? 0;
    const entries = accountFor(plan, { reported, pulls, workflowRun: context.runId, newestComment });
    return {
        digest: { entries, conflicts, budgetUsd: plan.budgetUsd, runUrl: runUrlIn(context) },
        issue,
    };
}
/** Writes the queue's one issue, with what the next night needs to know hidden at its top. */
function postDigest(api, { queue }, digest, existing) {
    const key = (0,nightly_memory/* digestKey */.CO)(queue);
    const memory = (0,nightly_memory/* fitMemory */.Tq)(digest.entries.flatMap(({ remembered }) => remembered ?? []));
    const body = (0,marker/* markedBody */.j$)(key, (maxBytes) => (0,triage_digest/* renderDigest */.L)(digest, maxBytes), memory);
    return (0,sticky/* upsertIssue */.Fo)(api, { key, title: `loopseal digest: ${queue}`, body }, existing);
}
async function readReports({ shards }, context) {
    const reports = await (0,p_limit/* default */.A)(DOWNLOADS_AT_ONCE).map(shards, async (shard) => {
        const own = new Set(shard.items.map(({ id }) => id));
        const results = (await (0,handover/* loadForTriage */.M9)(context, (0,handover/* reportName */.e6)(shard), records/* SHARD_REPORT */.EQ)) ?? [];
        return results.filter(({ id }) => own.has(id));
    });
    return new Map(reports.flat().map((result) => [result.id, result]));
}
function conflictsAmong(results, context, checkout, api) {
    // Two fetches into one shallow repository fail on the lock of its `shallow` file.
    const inTurn = (0,p_limit/* default */.A)(1);
    return outbox/* Outbox */.a.use(context, checkout, api.token, (outbox) => (0,conflicts/* findConflicts */.N)(results, outbox, (commit) => inTurn(() => outbox.obtain(commit)).then(({ tree }) => tree, () => undefined)));
}


/***/ }),

/***/ 87982:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98488);
/* harmony import */ var _values_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57327);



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
function resultOf({ id, title }, ending) {
    const noRun = { costUsd: 0, estimatedCostUsd: 0, spentUsd: 0, ran: false, branch: null };
    return { id, title, ...ending, ...noRun };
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
const totalSpent = (results) => (0,_report_spend_js__WEBPACK_IMPORTED_MODULE_0__/* .roundUsd */ .tE)((0,_values_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .sumOf */ .X)(results, ({ spentUsd }) => spentUsd));
function countByStatus(results) {
    return Object.fromEntries(ITEM_STATUSES.map((status) => [
        status,
        results.filter((result) => result.status === status).length,
    ]));
}
/** `5 items: 3 verified, 2 halted · $4.20 of $20.00` */
function headline(results, budgetUsd) {
    if (results.length === 0)
        return 'The queue is empty.';
    const counts = Object.entries(countByStatus(results))
        .filter(([, count]) => count > 0)
        .map(([status, count]) => (status === 'error' ? (0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(count, status) : `${count} ${status}`));
    const budget = budgetUsd === undefined ? 'spent' : `of ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .usd */ .dR)(budgetUsd)}`;
    return `${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(results.length, 'item')}: ${counts.join(', ')} · ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .usd */ .dR)(totalSpent(results))} ${budget}`;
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

/***/ 48276:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ tryParseJson),
/* harmony export */   u: () => (/* binding */ isRecord)
/* harmony export */ });
function isRecord(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
/** For text that may be anything: what is not JSON holds nothing. */
function tryParseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 95093:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fe: () => (/* binding */ SUBMODULE_MODE),
/* harmony export */   GN: () => (/* binding */ SYMLINK_MODE),
/* harmony export */   pS: () => (/* binding */ parseChanges),
/* harmony export */   wG: () => (/* binding */ pathsOf)
/* harmony export */ });
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3133);

const SYMLINK_MODE = '120000';
const SUBMODULE_MODE = '160000';
const KINDS = { A: 'added', D: 'deleted' };
const pathsOf = (files) => files.map(({ path }) => path);
/** Reads the fields of `git diff-tree -r -z --raw`. */
function parseChanges(fields) {
    const changes = [];
    for (let at = 0; at < fields.length; at += 2) {
        const [header = '', rawPath = ''] = fields.slice(at, at + 2);
        const [oldMode = '', newMode = '', oldOid = '', newOid = '', status = ''] = header
            .slice(1)
            .split(' ');
        changes.push({
            kind: KINDS[status] ?? 'modified',
            path: (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldToText */ .lq)(rawPath),
            rawPath,
            before: { mode: oldMode, oid: oldOid },
            after: { mode: newMode, oid: newOid },
        });
    }
    return changes;
}


/***/ }),

/***/ 3133:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Z: () => (/* binding */ textToField),
/* harmony export */   KY: () => (/* binding */ joinFields),
/* harmony export */   TU: () => (/* binding */ Git),
/* harmony export */   lq: () => (/* binding */ fieldToText),
/* harmony export */   lx: () => (/* binding */ repositoryMissing),
/* harmony export */   tv: () => (/* binding */ gitFailure)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15299);
/* harmony import */ var _errors_system_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78710);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23377);
/* harmony import */ var _values_time_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56261);






const TIMEOUT_MS = 15 * _values_time_js__WEBPACK_IMPORTED_MODULE_5__/* .MINUTE_MS */ .kg;
/** Runs git in one place with one environment. */
class Git {
    cwd;
    env;
    constructor(cwd, env) {
        this.cwd = cwd;
        this.env = env;
    }
    with(env, cwd = this.cwd) {
        return new Git(cwd, { ...this.env, ...env });
    }
    async text(args, options) {
        return (await this.run(args, options)).stdout.toString().replace(/\n$/, '');
    }
    /** The fields of `-z` output, one character for each byte, since a path need not be UTF-8. */
    async fields(args, options) {
        return (await this.run(args, options)).stdout.toString('latin1').split('\0').slice(0, -1);
    }
    async run(args, { input, env, allow = [], maxBytes = Infinity } = {}) {
        // Detached, so that Ctrl-C lets a snapshot finish.
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('git', args, {
            cwd: this.cwd,
            env: { ...this.env, ...env, LC_ALL: 'C' },
            detached: true,
        });
        const deadline = setTimeout(() => child.kill(), TIMEOUT_MS);
        const chunks = [];
        let size = 0;
        let stderr = '';
        child.stdout.on('data', (chunk) => {
            if (size < maxBytes)
                chunks.push(chunk);
            size += chunk.length;
        });
        child.stderr.setEncoding('utf8').on('data', (text) => (stderr += text));
        child.stdin.on('error', () => undefined).end(input);
        const [code] = (await (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(child, 'close')
            .catch((error) => {
            throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('git-missing', `Could not start git in ${this.cwd} (${(0,_errors_system_js__WEBPACK_IMPORTED_MODULE_3__/* .errorMessage */ .gJ)(error)}). Check that the folder exists, and that git 2.38 or later is on PATH.`);
        })
            .finally(() => clearTimeout(deadline)));
        if (code === null || (code !== 0 && !allow.includes(code)))
            throw gitFailure(args, stderr);
        const stdout = Buffer.concat(chunks, Math.min(size, maxBytes));
        return { code, stdout, stderr, omittedBytes: size - stdout.length };
    }
}
function gitFailure(args, stderr) {
    const problem = `git ${args[0] ?? ''} failed: ${(0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)(stderr, 600)}`;
    if (/No space left|Disk quota|File too large/.test(stderr)) {
        return new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('disk-full', `The disk is full (${problem}). Free some space, then try again.`);
    }
    if (/invalid object \d+|bad (tree )?object/.test(stderr))
        return repositoryMissing(problem);
    return new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('git-failed', `${problem}. Fix that in the repository, then try again.`);
}
function repositoryMissing(detail) {
    return new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('repository-missing', `The repository's history is gone or was replaced (${detail}). Put .git back, from a new clone if need be.`);
}
/** The input for a `-z --stdin` command, from what `fields` returned. */
const joinFields = (fields) => Buffer.from(fields.map((field) => `${field}\0`).join(''), 'latin1');
const fieldToText = (field) => Buffer.from(field, 'latin1').toString();
const textToField = (text) => Buffer.from(text).toString('latin1');


/***/ }),

/***/ 40905:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DE: () => (/* binding */ writeGitDir),
/* harmony export */   Yh: () => (/* binding */ privateGit),
/* harmony export */   fM: () => (/* binding */ createPrivateGitDir)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3133);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34969);




/** The settings that decide which blob a file becomes, and which files count. */
const INHERITED = '^(core\\.(autocrlf|eol|filemode|symlinks|ignorecase|precomposeunicode|excludesfile)$|filter\\.)';
/** Never part of the work, even where nobody has told git so. Tracked files still count. */
const ALWAYS_IGNORED = ['node_modules/', '__pycache__/', '.pytest_cache/'];
/** An agent's .gitattributes cannot hide a diff from a reviewer or paper over a conflict. */
const ATTRIBUTES = '* !diff !merge';
/** Git as it runs in a private directory: deaf to every configuration that an agent could edit. */
function privateGit(gitDir, root, env) {
    const identity = { NAME: 'loopseal', EMAIL: 'loopseal@localhost', DATE: '@1000000000 +0000' };
    const signatures = ['AUTHOR', 'COMMITTER'].flatMap((role) => Object.entries(identity).map(([key, value]) => [`GIT_${role}_${key}`, value]));
    return new _git_js__WEBPACK_IMPORTED_MODULE_2__/* .Git */ .TU(root, {
        ...(0,_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .gitEnvironment */ ._K)(env),
        ...Object.fromEntries(signatures),
        GIT_DIR: gitDir,
        GIT_WORK_TREE: root,
        GIT_CONFIG_GLOBAL: '/dev/null',
        GIT_CONFIG_NOSYSTEM: '1',
        GIT_ATTR_NOSYSTEM: '1',
        GIT_LITERAL_PATHSPECS: '1',
    });
}
/** An empty git directory, written by hand because `git init` costs a process and copies hooks. */
function writeGitDir(gitDir, objectFormat, config = []) {
    for (const folder of ['objects/info', 'objects/pack', 'refs', 'info']) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, folder), { recursive: true });
    }
    const format = [
        '[core]',
        'repositoryformatversion = 1',
        '[extensions]',
        `objectformat = ${objectFormat}`,
    ];
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, 'config'), lines([...format, ...config]));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, 'HEAD'), 'ref: refs/heads/main\n');
}
/** Makes a git directory that borrows the repository's objects, and freezes its settings. */
async function createPrivateGitDir(gitDir, repository, env) {
    const settings = repository ? await inheritedSettings(repository) : new Map();
    const home = env.HOME ?? '';
    const userExcludes = settings.get('core.excludesfile')?.replace(/^~/, home) ??
        (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(env.XDG_CONFIG_HOME ?? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(home, '.config'), 'git/ignore');
    for (const key of ['core.excludesfile', 'core.attributesfile', 'core.hookspath']) {
        settings.set(key, '/dev/null');
    }
    settings.set('core.quotepath', 'false').set('core.safecrlf', 'false');
    if (repository)
        settings.set('lfs.storage', (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(repository.commonDir, 'lfs'));
    writeGitDir(gitDir, repository?.objectFormat ?? 'sha1', [...settings].flatMap(configLines));
    const own = (path) => repository ? readIfPresent((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(repository.commonDir, path)) : '';
    const excludes = [
        ...ALWAYS_IGNORED,
        readIfPresent((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(repository?.root ?? '', userExcludes)),
        own('info/exclude'),
    ];
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, 'info/exclude'), lines(excludes));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, 'info/attributes'), lines([own('info/attributes'), ATTRIBUTES]));
    if (!repository)
        return;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, 'objects/info/alternates'), lines([(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(repository.commonDir, 'objects')]));
    copyIndex(repository.gitDir, gitDir);
}
/** The copy is a warm stat cache. It keeps its date, by which git tells which entries to distrust. */
function copyIndex(from, to) {
    for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(from).filter((file) => /^(index|sharedindex\.\w+)$/.test(file))) {
        const { atime, mtimeMs } = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(from, name));
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(from, name), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(to, name));
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.utimesSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(to, name), atime, Math.floor(mtimeMs / 1000));
    }
}
async function inheritedSettings(repository) {
    const listing = await repository.git.text(['config', '-z', '--get-regexp', INHERITED], {
        allow: [1],
    });
    const entries = listing
        .split('\0')
        .filter(Boolean)
        .map((entry) => entry.split('\n'));
    return new Map(entries.map(([key = '', value = 'true']) => [key, value]));
}
function configLines([key, value]) {
    const [section = '', ...rest] = key.split('.');
    const name = rest.pop() ?? '';
    const subsection = rest.length > 0 ? ` ${JSON.stringify(rest.join('.'))}` : '';
    return [`[${section}${subsection}]`, `${name} = ${JSON.stringify(value)}`];
}
const lines = (items) => `${items.join('\n')}\n`;
const readIfPresent = (file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8') : '';


/***/ }),

/***/ 34969:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W1: () => (/* binding */ findRepository),
/* harmony export */   _K: () => (/* binding */ gitEnvironment),
/* harmony export */   g7: () => (/* binding */ treeOf),
/* harmony export */   to: () => (/* binding */ forkPointTree)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15299);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3133);



/** Git's view of the environment: no credential, and none of the GIT_DIR that a hook would pass on. */
function gitEnvironment(env) {
    const needed = /^(PATH|HOME|TMPDIR|XDG_CONFIG_HOME|GIT_EXEC_PATH|GIT_CEILING_DIRECTORIES|GIT_CONFIG_(GLOBAL|SYSTEM|NOSYSTEM))$/;
    return Object.fromEntries(Object.entries(env).filter(([name]) => needed.test(name)));
}
/** The repository that tracks `cwd`. A folder that a repository ignores is not part of it. */
async function findRepository(cwd, env) {
    const git = new _git_js__WEBPACK_IMPORTED_MODULE_2__/* .Git */ .TU((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(cwd), gitEnvironment(env));
    const args = [
        'rev-parse',
        '--path-format=absolute',
        '--show-toplevel',
        '--show-prefix',
        '--git-dir',
        '--git-common-dir',
        '--show-object-format',
    ];
    const { code, stdout, stderr } = await git.run(args, { allow: [128] });
    if (code !== 0) {
        if (stderr.includes('not a git repository'))
            return undefined;
        throw (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .gitFailure */ .tv)(args, stderr);
    }
    const [root = '', prefix = '', gitDir = '', commonDir = '', objectFormat = ''] = stdout
        .toString()
        .split('\n');
    if (prefix && (await git.run(['check-ignore', '-q', git.cwd], { allow: [1] })).code === 0) {
        return undefined;
    }
    return { git: git.with({}, root), root, prefix, gitDir, commonDir, objectFormat };
}
/** The tree of a commit, or undefined if there is no such commit. */
async function treeOf(repository, revision) {
    const args = ['rev-parse', '--verify', '-q', '--end-of-options', `${revision}^{tree}`];
    return (await repository.git.text(args, { allow: [1] })) || undefined;
}
/** The tree at which HEAD left `base`, so that later work on `base` is not part of the change. */
async function forkPointTree(repository, base) {
    const tree = repository && (await treeOf(repository, base));
    if (!repository || !tree) {
        throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P('unknown-base', `There is no commit "${base}" here to compare with. Name a branch, a tag or a commit, and fetch it first if the clone is shallow.`);
    }
    const fork = await repository.git.text(['merge-base', '--end-of-options', base, 'HEAD'], {
        allow: [1, 128],
    });
    return (fork ? await treeOf(repository, fork) : undefined) ?? tree;
}


/***/ }),

/***/ 65628:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ Trees)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23377);
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95093);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3133);






/** Reads and builds git trees in a private git directory. Nothing here touches a working tree. */
class Trees {
    git;
    gitDir;
    constructor(git, gitDir) {
        this.git = git;
        this.gitDir = gitDir;
    }
    async changes(from, to) {
        if (from === to)
            return [];
        return (0,_change_js__WEBPACK_IMPORTED_MODULE_4__/* .parseChanges */ .pS)(await this.git.fields(['diff-tree', '-r', '-z', '--raw', '--no-renames', from, to]));
    }
    /** A unified diff, for reading. */
    async diff(from, to, { maxBytes, paths = [] } = {}) {
        if (from === to)
            return '';
        const args = ['diff-tree', '-r', '-p', '-M', from, to, '--', ...paths];
        const { stdout, omittedBytes } = await this.git.run(args, { maxBytes });
        return stdout.toString() + (omittedBytes > 0 ? (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_3__/* .omission */ .qy)(omittedBytes) : '');
    }
    /** A patch for `git apply`, binary files included. */
    async patch(from, to) {
        return (await this.git.run(['diff-tree', '-r', '-p', '--binary', '--full-index', from, to]))
            .stdout;
    }
    /** A file's content, or undefined if the tree has no such file. */
    async read(tree, path) {
        const { code, stdout } = await this.git.run(['cat-file', 'blob', `${tree}:${path}`], {
            allow: [128],
        });
        return code === 0 ? stdout : undefined;
    }
    async list(tree) {
        return (await this.git.text(['ls-tree', '-r', '-z', '--name-only', tree]))
            .split('\0')
            .slice(0, -1);
    }
    async has(tree) {
        return ((await this.git.run(['cat-file', '-e', `${tree}^{tree}`], { allow: [1, 128] })).code === 0);
    }
    emptyTree() {
        return this.git.text(['mktree']);
    }
    /** `tree` with each of these files as it was before its change. */
    revert(tree, changes) {
        return this.edit(tree, changes.map(({ rawPath, before }) => [rawPath, before]));
    }
    /** `tree` with each of these files as it is after its change. */
    apply(tree, changes) {
        return this.edit(tree, changes.map(({ rawPath, after }) => [rawPath, after]));
    }
    without(tree, paths) {
        return this.edit(tree, paths.map((path) => [(0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .textToField */ .$Z)(path), { mode: '0', oid: tree }]));
    }
    /** Merges what `ours` and `theirs` each did to `base`. */
    async merge(base, ours, theirs) {
        if (theirs === base || theirs === ours)
            return { kind: 'merged', tree: ours };
        if (ours === base)
            return { kind: 'merged', tree: theirs };
        const parent = await this.commit(base);
        const sides = await Promise.all([this.commit(ours, parent), this.commit(theirs, parent)]);
        const args = ['merge-tree', '--write-tree', '--name-only', '--no-messages', '-z', ...sides];
        const { code, stdout } = await this.git.run(args, { allow: [1] });
        const [tree = '', ...paths] = stdout.toString('latin1').split('\0').filter(Boolean);
        return code === 0
            ? { kind: 'merged', tree }
            : { kind: 'conflict', paths: paths.map(_git_js__WEBPACK_IMPORTED_MODULE_5__/* .fieldToText */ .lq) };
    }
    /** The objects of `trees` that `known` lacks, so its size follows the change. */
    async pack(trees, known) {
        const input = `${[...trees, `^${known}`].join('\n')}\n`;
        return (await this.git.run(['pack-objects', '--revs', '--stdout', '-q'], { input })).stdout;
    }
    async unpack(pack) {
        await this.git.run(['index-pack', '--stdin', '--strict'], { input: pack });
    }
    /** Makes another private git directory's trees readable here, for as long as it exists. */
    borrow(gitDir) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.appendFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.gitDir, 'objects/info/alternates'), `${(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(gitDir, 'objects')}\n`);
    }
    commit(tree, parent) {
        return this.git.text([
            'commit-tree',
            '-m',
            'Snapshot',
            ...(parent ? ['-p', parent] : []),
            tree,
        ]);
    }
    /** An entry with mode 0 removes its path. */
    async edit(tree, entries) {
        if (entries.length === 0)
            return tree;
        const index = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.gitDir, `index-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`);
        const git = this.git.with({ GIT_INDEX_FILE: index });
        const input = (0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .joinFields */ .KY)(entries.map(([path, { mode, oid }]) => `${mode} ${oid}\t${path}`));
        try {
            await git.run(['read-tree', tree]);
            await git.run(['update-index', '-z', '--index-info'], { input });
            return await git.text(['write-tree']);
        }
        finally {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(index, { force: true });
        }
    }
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



/***/ }),

/***/ 70370:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ })

};
