export const id = 404;
export const ids = [404];
export const modules = {

/***/ 39844:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   II: () => (/* binding */ HANDOVER),
/* harmony export */   MR: () => (/* binding */ runOutputs),
/* harmony export */   S3: () => (/* binding */ publishReport),
/* harmony export */   h$: () => (/* binding */ handoverOf),
/* harmony export */   y3: () => (/* binding */ resultJson)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88343);
/* harmony import */ var _engine_call_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(43568);
/* harmony import */ var _github_checks_annotations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55007);
/* harmony import */ var _github_publish_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76611);
/* harmony import */ var _report_markdown_sections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44894);
/* harmony import */ var _report_summary_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(57994);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23377);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(41251);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58592);









/** What the `result` output tells a publishing job, beside the run's summary. */
const HANDOVER = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    status: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(['verified', 'halted', 'parked', 'paused', 'error']),
    cause: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    reason: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    label: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().max(100).optional(),
    /** The commit that was checked out. */
    checkout: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
    tree: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
    ledgerHead: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
    sealScope: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
    /** Set by `command: check`, whose pass is not the loop's. */
    testersOnly: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional(),
    artifact: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
    notes: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).default([]),
});
function handoverOf(record, report) {
    const { label, sealScope, testersOnly, checkout, notes } = record;
    const { ending, view, ledgerHead, artifact } = report;
    return {
        ...ending,
        label,
        sealScope,
        testersOnly,
        checkout: checkout.head?.sha,
        tree: view?.tree,
        ledgerHead,
        artifact,
        notes,
    };
}
/** The result becomes another job's input, and Linux allows a variable 128 KB. */
const MAX_RESULT_BYTES = 60_000;
/** The summary as JSON. Long texts and lists are cut until it fits, and `omitted` counts the items. */
function resultJson(handover, view, maxItems = 256) {
    const omitted = {};
    const cut = (key, value) => {
        if (typeof value === 'string')
            return (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_3__/* .truncate */ .xv)(value, Math.max(500, maxItems * 32));
        if (!Array.isArray(value) || value.length <= maxItems)
            return value;
        omitted[key] = (omitted[key] ?? 0) + value.length - maxItems;
        return value.slice(0, maxItems);
    };
    // `omitted` comes last, so it is written once it has been filled.
    const json = JSON.stringify({ ...(view && (0,_report_summary_js__WEBPACK_IMPORTED_MODULE_6__/* .summaryOf */ .Y)(view)), ...handover, omitted }, cut);
    return Buffer.byteLength(json) <= MAX_RESULT_BYTES
        ? json
        : resultJson(handover, view, Math.floor(maxItems / 2));
}
function runOutputs(view) {
    return {
        'run-id': view.runId,
        iterations: view.iterations,
        'cost-usd': Number((0,_engine_call_js__WEBPACK_IMPORTED_MODULE_7__/* .dollarsOf */ .B)(view).toFixed(6)),
        tree: view.tree,
        journal: view.journal,
    };
}
/** Says what happened on every surface, and makes the step's result of it. */
async function publishReport(reporter, report) {
    const { ending, view, delivery } = report;
    if (!isReusedSeal(ending))
        await reporter.comment(report);
    await reporter.conclude(report);
    if (ending.status === 'verified' && !report.coversCommit && !(delivery && 'commit' in delivery)) {
        _log_js__WEBPACK_IMPORTED_MODULE_4__/* .log */ .R.warn(`This commit's check is not green: ${(0,_github_publish_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .titleOf */ .Gg)(report)}.`);
    }
    if (view && !reporter.annotated)
        (0,_log_js__WEBPACK_IMPORTED_MODULE_4__/* .annotate */ .f)((0,_github_checks_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .annotationsOf */ .I)((0,_report_markdown_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .findingsOf */ .WX)(view)).shown);
    return {
        ending,
        summary: reporter.render(report, _command_js__WEBPACK_IMPORTED_MODULE_8__/* .MAX_SUMMARY_BYTES */ .Q),
        problem: delivery?.kind === 'failed'
            ? `The fix could not be delivered. ${delivery.problem}`
            : undefined,
        outputs: {
            ...(view && runOutputs(view)),
            commit: delivery && 'commit' in delivery ? delivery.commit : undefined,
            'pull-request': delivery?.kind === 'pull-request' ? delivery.number : undefined,
            'check-run-id': reporter.check.id,
        },
    };
}
/** The comment about the run that made the seal says more than a new one could. */
const isReusedSeal = ({ cause }) => cause === 'seal-reused';


/***/ }),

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

/***/ 32343:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ parseCommand),
/* harmony export */   e: () => (/* binding */ readOrders)
/* harmony export */ });
/* harmony import */ var _api_people_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87985);

/** A command must open its comment, so that one which is quoted or discussed does nothing. */
function parseCommand(body) {
    const opening = /^(?:[ \t]*\r?\n)* {0,3}\/loopseal[^\S\r\n]+(approve|reject|retry|dismiss)[.!:,]?(?!\S)/i;
    const match = opening.exec(body);
    if (!match)
        return undefined;
    const verb = match[1]?.toLowerCase();
    const text = body.slice(match[0].length).replaceAll('\r\n', '\n').trim();
    if (verb !== 'dismiss')
        return { verb, text };
    const [, finding, reason] = /^`?(\w+)`?[:,]?\s+(\S.*)$/s.exec(text) ?? [];
    return finding && reason ? { verb, finding: finding.toLowerCase(), text: reason } : undefined;
}
/** The commands among `comments` that a person with write access wrote, and nobody edited. */
async function readOrders(api, comments) {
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

/***/ 15564:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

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
const totalSpend = (spend) => spend.reduce((sum, { usd }) => sum + usd, 0);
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

/***/ 57433:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I3: () => (/* binding */ checkName),
/* harmony export */   i9: () => (/* binding */ awaitsDelivery),
/* harmony export */   vu: () => (/* binding */ conclusionOf)
/* harmony export */ });
/** The testers alone have a name of their own, so that they cannot stand in for the loop. */
const checkName = (label, command = 'run') => `${command === 'run' ? 'loopseal' : 'loopseal check'} / ${label}`;
/** Whether there is a verified change that the commit lacks. */
function awaitsDelivery(report) {
    const { ending, view, coversCommit, ledgerHead } = report;
    return (ending.status === 'verified' &&
        !coversCommit &&
        view?.rehearsal === false &&
        ledgerHead !== undefined);
}
const PAUSES = {
    cancelled: 'cancelled',
    killed: 'cancelled',
    'time-limit': 'timed_out',
};
/** The conclusion for the commit that was checked out. A delivered commit has a check of its own. */
function conclusionOf({ ending, view, coversCommit }) {
    switch (ending.status) {
        case 'verified':
            return coversCommit && !view?.rehearsal ? 'success' : 'action_required';
        case 'parked':
            return 'action_required';
        case 'paused':
            return PAUSES[ending.cause] ?? 'action_required';
        case 'halted':
        case 'error':
            return 'failure';
    }
}


/***/ }),

/***/ 10828:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ Reporter)
});

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/engine/call.ts
var call = __webpack_require__(43568);
// EXTERNAL MODULE: ./src/loopfile/node.ts
var node = __webpack_require__(73826);
// EXTERNAL MODULE: ./src/report/markdown/report.ts + 1 modules
var markdown_report = __webpack_require__(81100);
// EXTERNAL MODULE: ./src/report/markdown/sections.ts + 1 modules
var sections = __webpack_require__(44894);
// EXTERNAL MODULE: ./src/text/markdown.ts
var markdown = __webpack_require__(86590);
// EXTERNAL MODULE: ./src/github/api/failures.ts
var failures = __webpack_require__(89961);
// EXTERNAL MODULE: ./src/github/checks/annotations.ts
var annotations = __webpack_require__(55007);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/text/truncate.ts
var truncate = __webpack_require__(23377);
;// CONCATENATED MODULE: ./src/github/checks/check-run.ts



/** For each of a check run's summary and text. GitHub counts bytes. */
const MAX_CHECK_BYTES = 65_535;
/** Shows the check as in progress. */
const openCheck = (api, check) => write(api, check);
/** Concludes a check, whether or not it could be opened. */
const concludeCheck = (api, check, result) => write(api, check, result);
async function write(api, check, result) {
    try {
        if (!check.asStatus)
            return { ...check, id: await writeRun(api, check, result) };
    }
    catch (error) {
        // An annotation that GitHub refuses must not leave the check without its conclusion.
        if ((0,failures/* statusOf */.c2)(error) === 422 && result && result.annotations.length > 0) {
            return write(api, check, { ...result, annotations: [] });
        }
        if (!(0,failures/* isDenied */.GZ)(error))
            throw error;
        if (check.id !== undefined)
            return write(api, { ...check, id: undefined }, result);
    }
    await api.octokit.rest.repos.createCommitStatus({
        ...api.repo,
        sha: check.sha,
        context: check.name,
        target_url: check.url,
        state: !result ? 'pending' : result.conclusion === 'success' ? 'success' : 'failure',
        description: (0,truncate/* oneLine */.TN)(result?.title ?? 'Running', 140),
    });
    return { ...check, asStatus: true };
}
const completed = ({ conclusion, ...output }) => ({ status: 'completed', conclusion, output });
function writeRun({ octokit, repo }, check, result) {
    const { checks } = octokit.rest;
    const fields = result ? completed(result) : { status: 'in_progress' };
    if (check.id !== undefined) {
        // A repeated update would append its annotations again.
        const run = { ...repo, check_run_id: check.id };
        return (0,failures/* writeOnce */.Fq)((once) => checks.update({ ...run, ...fields, ...once }).then(() => run.check_run_id), async (once) => (await checks.get({ ...run, ...once })).data.status === 'completed' ? check.id : undefined);
    }
    const identity = { name: check.name, head_sha: check.sha, external_id: (0,external_node_crypto_.randomUUID)() };
    const request = { ...repo, ...identity, ...fields, details_url: check.url };
    return (0,failures/* writeOnce */.Fq)(async (once) => (await checks.create({ ...request, ...once })).data.id, async (once) => {
        const query = { ...repo, ref: check.sha, check_name: check.name };
        const { data } = await checks.listForRef({ ...query, ...once });
        return data.check_runs.find((run) => run.external_id === identity.external_id)?.id;
    });
}

// EXTERNAL MODULE: ./src/github/comment/commands.ts
var commands = __webpack_require__(32343);
// EXTERNAL MODULE: ./src/github/comment/marker.ts
var marker = __webpack_require__(28787);
// EXTERNAL MODULE: ./src/github/comment/sticky.ts
var sticky = __webpack_require__(55698);
// EXTERNAL MODULE: ./src/github/conversation/memory.ts
var conversation_memory = __webpack_require__(15564);
;// CONCATENATED MODULE: ./src/github/conversation/conversation.ts





/** A loop's comment on a pull request, and what people with write access have answered. */
class Conversation {
    api;
    venue;
    memory = conversation_memory/* NO_MEMORY */.gR;
    own;
    comments = [];
    orders = [];
    constructor(api, venue) {
        this.api = api;
        this.venue = venue;
    }
    get hasComment() {
        return this.own !== undefined;
    }
    async refresh() {
        await this.loadComments();
        await this.loadOrders();
    }
    /** The last word that was said on a request while it was showing. */
    answerTo(requestId) {
        const spans = this.requests.filter(({ id }) => id === requestId);
        const order = this.orders.findLast(({ verb, commentId }) => (verb === 'approve' || verb === 'reject') &&
            spans.some(({ after, until = Infinity }) => commentId > after && commentId <= until));
        if (!order)
            return undefined;
        const { by, verb, text } = order;
        return verb === 'approve'
            ? { approved: true, by }
            : { approved: false, by, feedback: text || undefined };
    }
    /** Since the comment reported a halt, someone has asked for another go or dismissed a finding. */
    get wantsNewRun() {
        const { status, seen, headSha } = this.memory;
        const asks = (order) => order.verb === 'retry' || this.memory.findings.some((finding) => dismisses(order, finding));
        return (status === 'halted' &&
            headSha === this.venue.headSha &&
            this.orders.some((order) => order.commentId > seen && asks(order)));
    }
    get earlierFindings() {
        return this.memory.findings.map((finding) => {
            const order = this.orders.find((it) => dismisses(it, finding));
            return order
                ? { ...finding, dismissed: { by: order.by, reason: (0,truncate/* oneLine */.TN)(order.text, 500) } }
                : finding;
        });
    }
    spentApartFrom(runId) {
        return (0,conversation_memory/* totalSpend */.JD)(this.memory.spend.filter((run) => run.runId !== runId));
    }
    /** Rewrites the comment, unless a later push has taken it over: then only the spend is added. */
    async post(update) {
        await this.loadComments();
        // A commenter whose access cannot be looked up must not keep the report from being posted.
        await this.loadOrders().catch(() => undefined);
        const { issue, key, headSha, workflowRun } = this.venue;
        const { spent } = update;
        const spend = spent ? (0,conversation_memory/* withSpend */.HE)(this.memory.spend, spent.runId, spent.usd) : this.memory.spend;
        const overtaken = this.memory.workflowRun > workflowRun && this.memory.headSha !== headSha;
        const memory = { ...(overtaken ? this.memory : this.updated(update)), spend };
        const unchanged = this.own?.body?.split('\n').slice(2).join('\n') ?? '';
        const body = (0,marker/* markedBody */.j$)(key, (maxBytes) => (overtaken ? unchanged : update.render(maxBytes, memory)), memory);
        this.own = await (0,sticky/* upsertComment */.lB)(this.api, { issue, key, body }, this.comments);
        this.memory = memory;
    }
    async loadComments() {
        this.comments = await (0,sticky/* listComments */.fg)(this.api, this.venue.issue);
        [this.own] = await (0,sticky/* ownPosts */.Iq)(this.api, this.comments, this.venue.key);
        this.memory = (0,conversation_memory/* memoryIn */.b7)(this.own?.body);
    }
    async loadOrders() {
        const replies = this.comments.filter(({ id }) => id > (this.own?.id ?? id));
        this.orders = await (0,commands/* readOrders */.e)(this.api, replies);
    }
    /** An answer is about one commit. */
    get requests() {
        return this.memory.headSha === this.venue.headSha ? this.memory.requests : [];
    }
    updated({ status, showing = [], reviews = [] }) {
        const { headSha, workflowRun } = this.venue;
        const seen = this.comments.at(-1)?.id ?? 0;
        const earlier = this.earlierFindings;
        const findings = (0,conversation_memory/* keptFindings */.$6)([
            ...earlier.filter(({ dismissed }) => dismissed),
            ...reviews.flatMap((review) => review.findings),
            ...earlier.filter(({ node }) => !reviews.some((review) => review.node === node)),
        ]);
        const requests = (0,conversation_memory/* withShowing */.ug)(this.requests, showing, seen);
        return { ...this.memory, headSha, workflowRun, status, seen, requests, findings };
    }
}
const dismisses = (order, finding) => order.verb === 'dismiss' && order.finding === (0,conversation_memory/* findingId */.zK)(finding);

// EXTERNAL MODULE: ./src/text/format.ts
var format = __webpack_require__(98488);
// EXTERNAL MODULE: ./src/github/publish/wording.ts
var wording = __webpack_require__(76611);
;// CONCATENATED MODULE: ./src/github/publish/render.ts





/** One text serves the comment, the check run and the summary. Only a comment has a `memory`. */
function renderReport(page, report, maxBytes, memory) {
    const { label, context, sha, notes } = page;
    const { view, diff } = report;
    const opening = (0,wording/* openingOf */.E4)(label, report, context);
    const remembered = new Set(memory?.findings.map(conversation_memory/* findingId */.zK));
    const idOf = (finding) => remembered.has((0,conversation_memory/* findingId */.zK)(finding)) ? (0,conversation_memory/* findingId */.zK)(finding) : undefined;
    const canDismiss = view?.verdicts.some(({ findings }) => findings.some((it) => remembered.has((0,conversation_memory/* findingId */.zK)(it))));
    const footer = [
        `Commit ${sha.slice(0, 7)}`,
        view && `run ${(0,markdown/* code */.aY)(view.runId)}`,
        report.ledgerHead && `ledger ${(0,markdown/* code */.aY)((0,format/* shortHash */.BC)(report.ledgerHead))}`,
        `[log](${context.runUrl})`,
        canDismiss && 'to dismiss a finding, comment `/loopseal dismiss <id> <reason>`',
    ];
    const closing = `<sub>${footer.filter(Boolean).join(' · ')}</sub>`;
    const room = maxBytes - Buffer.byteLength(`\n\n${closing}`);
    const body = view
        ? (0,markdown_report/* markdownReport */.qN)(view, { maxBytes: room, opening, notes, diff, findingId: idOf })
        : (0,markdown/* paragraphs */.qN)(opening, (0,markdown_report/* noteList */.RG)(notes));
    return (0,markdown/* paragraphs */.qN)(body, closing);
}

// EXTERNAL MODULE: ./src/github/publish/report.ts
var publish_report = __webpack_require__(57433);
;// CONCATENATED MODULE: ./src/github/publish/reporter.ts













/** A loop's check and comment. No failure of the API gets past it: each becomes a note. */
class Reporter {
    context;
    api;
    options;
    conversation;
    check;
    /** Whether a check run carries the annotations. */
    annotated = false;
    inTurn = (0,p_limit/* default */.A)(1);
    constructor(context, api, options) {
        this.context = context;
        this.api = api;
        this.options = options;
        const { pull, headSha, runId } = context;
        this.check = options.check;
        const venue = pull && { issue: pull.number, key: options.label, headSha, workflowRun: runId };
        this.conversation = venue && api.token ? new Conversation(api, venue) : undefined;
    }
    get canAsk() {
        return this.conversation !== undefined && this.options.surfaces.comment;
    }
    note = (text) => {
        if (this.options.notes.includes(text))
            return;
        this.options.notes.push(text);
        this.options.onNote(text);
    };
    render(report, maxBytes, memory) {
        const { label, notes } = this.options;
        return renderReport({ label, notes, context: this.context, sha: this.check.sha }, report, maxBytes, memory);
    }
    /** Reads what people have said. False if that failed. */
    listen() {
        return this.tolerate('read the comments', 'pull-requests: read', async () => this.conversation?.refresh());
    }
    async open() {
        const { id, asStatus } = this.check;
        if (!this.options.surfaces.check || id !== undefined || asStatus)
            return;
        await this.tolerate('set the check', 'checks: write', async () => {
            this.check = await openCheck(this.api, this.check);
        });
    }
    /** Takes down an earlier verdict. With none showing, nobody is notified just to hear this. */
    async announce() {
        if (!this.conversation?.hasComment)
            return;
        const text = `Working on ${this.check.sha.slice(0, 7)}. Follow [the log](${this.context.runUrl}).`;
        await this.post({
            status: 'running',
            render: () => (0,markdown/* paragraphs */.qN)((0,markdown_report/* heading */.R_)(this.options.label, 'running'), text),
        });
    }
    /** @param status `running` while the job itself waits for the answer. */
    comment(report, status = report.ending.status) {
        const { view } = report;
        return this.post({
            status,
            render: (maxBytes, memory) => this.render(report, maxBytes, memory),
            showing: view?.gates.map(({ id }) => id),
            spent: view && { runId: view.runId, usd: (0,call/* dollarsOf */.B)(view) },
            reviews: view && reviewsIn(view),
        });
    }
    /** Concludes the check, and gives a delivered commit its own. */
    async conclude(report) {
        if (!this.options.surfaces.check)
            return;
        const { shown, omitted } = (0,annotations/* annotationsOf */.I)(report.view ? (0,sections/* findingsOf */.WX)(report.view) : []);
        if (omitted > 0)
            this.note(`${omitted} more findings have no annotation. The evidence has them all.`);
        const resultOf = (about) => ({
            conclusion: (0,publish_report/* conclusionOf */.vu)(about),
            title: (0,wording/* titleOf */.Gg)(about).replace(/^./, (first) => first.toUpperCase()),
            summary: this.render(report, MAX_CHECK_BYTES),
            annotations: shown,
        });
        await this.tolerate('set the check', 'checks: write', async () => {
            this.check = await concludeCheck(this.api, this.check, resultOf(report));
            this.annotated = !this.check.asStatus;
        });
        const { delivery } = report;
        if (!delivery || !('commit' in delivery))
            return;
        const delivered = { ...this.check, id: undefined, sha: delivery.commit };
        await this.tolerate('set the check', 'checks: write', () => concludeCheck(this.api, delivered, resultOf({ ...report, coversCommit: true })));
    }
    async post(update) {
        if (!this.canAsk)
            return;
        await this.tolerate('write the comment', 'pull-requests: write', async () => this.conversation?.post(update));
    }
    async tolerate(doing, permission, work) {
        try {
            await this.inTurn(work);
            return true;
        }
        catch (error) {
            const fix = this.context.fromFork
                ? "A fork's pull request has a read-only token."
                : `Give the job \`${permission}\`.`;
            this.note(`Could not ${doing} (${(0,failures/* describeFailure */.Ic)(error)}).${(0,failures/* isDenied */.GZ)(error) ? ` ${fix}` : ''}`);
            return false;
        }
    }
}
function reviewsIn(view) {
    const reviewers = new Set(view.loop.nodes.filter(node/* isReviewer */.qn).map(({ id }) => id));
    return view.verdicts
        .filter(({ node, status }) => reviewers.has(node) && status !== 'error')
        .map(({ node, findings }) => ({
        node,
        findings: findings.map((finding) => ({ ...finding, node })),
    }));
}


/***/ }),

/***/ 76611:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E4: () => (/* binding */ openingOf),
/* harmony export */   Gg: () => (/* binding */ titleOf),
/* harmony export */   xr: () => (/* binding */ onGitHub)
/* harmony export */ });
/* harmony import */ var _report_markdown_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81100);
/* harmony import */ var _text_markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86590);


const RERUN = 'Re-run the job to go on.';
/** The engine's reasons end by naming a flag of the CLI. These take the place of that sentence. */
const NEXT_STEPS = {
    'checks-passed': '',
    'max-iterations': 'Push a fix, or raise `max_iterations`.',
    'max-cost': 'Raise `max_cost_usd`, or `pr-budget-usd` if that is what ran out.',
    'max-tokens': 'Raise `max_tokens`.',
    'max-wall-time': 'Raise `max_wall_minutes`.',
    stalled: 'Push a fix, or sharpen the goal.',
    blocked: 'Remove the obstacle, then re-run the job.',
    rejected: 'Push a change to start again.',
    'checks-failed': 'Push a fix.',
    'max-waves': 'Add a step without `max-waves` to go on.',
    cancelled: RERUN,
    killed: RERUN,
    'time-limit': RERUN,
    quota: 'Re-run the job later, or give the agent a fallback.',
    'rate-limit': 'Re-run the job later, or give the agent a fallback.',
    credentials: 'Renew them, then re-run the job.',
};
/** An ending whose next step can be taken on GitHub. */
function onGitHub({ status, cause, reason }, { pull }) {
    const answer = pull
        ? 'Comment `/loopseal approve`, or `/loopseal reject <feedback>`. It takes write access.'
        : 'Only a pull request can take an answer: run the loop on one, or set `auto-approve: true`.';
    const next = cause === 'gate' ? answer : NEXT_STEPS[cause];
    const happened = /^.*\.(?= )/s.exec(reason)?.[0] ?? reason;
    return { status, cause, reason: next === undefined ? reason : `${happened} ${next}`.trim() };
}
/** A few words for a check's title, or to follow a loop's name. */
function titleOf({ ending, view, coversCommit, delivery, diff }) {
    if (ending.status !== 'verified')
        return `${ending.status} (${ending.cause})`;
    if (view?.rehearsal)
        return 'rehearsed with a mock agent, which proves nothing';
    if (coversCommit)
        return 'verified';
    if (delivery?.kind === 'pushed')
        return `fixed and verified in ${delivery.commit.slice(0, 7)}`;
    if (delivery?.kind === 'pull-request')
        return `a verified fix is in pull request ${delivery.number}`;
    return diff ? 'a verified fix is ready, but not pushed' : 'the checks passed, but on no commit';
}
/** The heading, then what happened and what to do next. */
function openingOf(label, report, context) {
    const { ending, view, coversCommit, delivery, diff } = report;
    if (ending.status !== 'verified') {
        const canRetry = ending.status === 'halted' && context.pull && !context.fromFork;
        const retry = canRetry ? ' To start afresh on this commit, comment `/loopseal retry`.' : '';
        return (0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .paragraphs */ .qN)((0,_report_markdown_report_js__WEBPACK_IMPORTED_MODULE_0__/* .heading */ .R_)(label, ending.status), (0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)(ending.reason, 1500) + retry);
    }
    const isGreen = !view?.rehearsal && (coversCommit || delivery?.kind === 'pushed');
    return (0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .paragraphs */ .qN)((0,_report_markdown_report_js__WEBPACK_IMPORTED_MODULE_0__/* .heading */ .R_)(label, isGreen ? 'verified' : 'parked', titleOf(report)), diff && !view?.rehearsal ? aboutTheFix(report, context) : (0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)(ending.reason));
}
function aboutTheFix({ delivery, artifact }, { runUrl }) {
    const patch = artifact
        ? `\`changes.patch\` from [the run's artifact](${runUrl}#artifacts)`
        : "the file that the step's `patch` output names";
    const apply = `Apply ${patch} with \`git apply\`.`;
    switch (delivery?.kind) {
        case 'pushed':
            return `The fix is on ${(0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(delivery.branch)}. Pull it and review it.`;
        case 'pull-request':
            return `Review and merge [pull request ${delivery.number}](${delivery.url}).`;
        case 'moved':
            return `${(0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(delivery.branch)} has moved since the run began, so nothing was pushed. ${apply}`;
        case 'failed':
            return (0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .paragraphs */ .qN)(`The fix could not be delivered. ${(0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)(delivery.problem, 800)}`, apply);
        case undefined:
            return `The checks pass with the diff below, which this commit lacks. ${apply}`;
    }
}


/***/ }),

/***/ 26975:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ Evidence)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82420);
/* harmony import */ var _run_store_folder_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30444);
/* harmony import */ var _store_transfer_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27678);
/* harmony import */ var _store_transfer_request_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46938);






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
        const pathsOf = ({ ledgerFile, blobs, logFile }) => [
            ledgerFile,
            (0,_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_2__/* .headFile */ .HH)(ledgerFile),
            blobs.dir,
            logFile,
        ];
        const targets = pathsOf(this.run);
        for (const [index, source] of pathsOf(from).entries()) {
            if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(source))
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.cpSync)(source, targets[index] ?? '', { recursive: true });
        }
        if (patch.length > 0)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(this.patchFile, patch);
        if (checkpoint)
            this.add(_store_transfer_request_js__WEBPACK_IMPORTED_MODULE_5__/* .CHECKPOINT_FILE */ .S5, checkpoint);
    }
    add(name, content) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.dir, name), content);
    }
    /** Says why, if the upload failed. */
    async upload(context, name) {
        const result = await (0,_store_transfer_js__WEBPACK_IMPORTED_MODULE_4__/* .transfer */ .k)(context, this.dir, { kind: 'upload-artifact', name });
        return result.done ? undefined : (result.problem ?? 'it was refused');
    }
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


/***/ })

};
