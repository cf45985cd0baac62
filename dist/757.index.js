export const id = 757;
export const ids = [757];
export const modules = {

/***/ 4679:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ loopFor),
  _: () => (/* binding */ trustedCheckout)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/errors/refusal.ts
var refusal = __webpack_require__(15299);
// EXTERNAL MODULE: ./src/github/checkout/checkout.ts
var checkout_checkout = __webpack_require__(66862);
// EXTERNAL MODULE: ./src/github/checkout/trust.ts
var trust = __webpack_require__(26902);
// EXTERNAL MODULE: ./src/files/inside.ts
var inside = __webpack_require__(92019);
// EXTERNAL MODULE: ./src/loopfile/load.ts
var load = __webpack_require__(38386);
// EXTERNAL MODULE: ./src/loopfile/document/limits.ts
var limits = __webpack_require__(50894);
// EXTERNAL MODULE: ./src/text/markdown.ts
var markdown = __webpack_require__(86590);
;// CONCATENATED MODULE: ./src/github/checkout/trusted-loop.ts






/** Loads the loop as the base has it, so that a change cannot loosen its own checks. */
async function loadFromBase({ repository, base }, options) {
    if (!repository || !base)
        return (0,load/* loadLoop */.tt)(options);
    try {
        const loaded = await (0,load/* loadLoop */.tt)({ ...options, read: commitReader(repository, base) });
        const changed = await differsFromBase(repository, base, loaded.path);
        const note = `${(0,markdown/* code */.aY)(loaded.path)} was read from the base branch. The version in this change takes effect once it is merged.`;
        return changed ? { ...loaded, note } : loaded;
    }
    catch (error) {
        if (!(error instanceof refusal/* Refusal */.P))
            throw error;
        if (error.code !== 'no-loopfile') {
            const explanation = 'The loopfile was read from the base branch, so a correction in this change counts only once it is merged.';
            throw new refusal/* Refusal */.P(error.code, `${error.message}\n${explanation}`, error.details);
        }
    }
    const note = "The base branch has no loopfile yet, so this change's own was used. Review it too.";
    return { ...(await (0,load/* loadLoop */.tt)(options)), note };
}
function commitReader({ git, root, prefix }, commit) {
    return async (path) => {
        const file = (0,external_node_path_.resolve)(root, prefix, path);
        if (!(0,inside/* isInside */.F)(root, file))
            return undefined;
        const { stdout } = await git.run(['cat-file', '--batch', '--follow-symlinks'], {
            input: `${commit}:${(0,external_node_path_.relative)(root, file)}\n`,
            maxBytes: 2 * limits/* MAX_FILE_BYTES */.gZ,
        });
        // A line that describes the object comes first, and a newline last.
        const start = stdout.indexOf('\n') + 1;
        const isFile = /^\w+ blob \d+\n$/.test(stdout.toString('latin1', 0, start));
        return isFile ? new TextDecoder().decode(stdout.subarray(start, -1)) : undefined;
    };
}
async function differsFromBase({ git, prefix }, base, path) {
    const args = ['diff-tree', '--quiet', '-r', base, 'HEAD', '--', external_node_path_.posix.join(prefix, path)];
    return (await git.run(args, { allow: [1] })).code === 1;
}

// EXTERNAL MODULE: ./src/values/records.ts
var records = __webpack_require__(48276);
// EXTERNAL MODULE: ./src/action/inputs.ts
var inputs = __webpack_require__(81729);
// EXTERNAL MODULE: ./src/action/log.ts
var log = __webpack_require__(58592);
;// CONCATENATED MODULE: ./src/action/load.ts










/** The checkout, with the base fetched, once its code is known to be safe to run. */
async function trustedCheckout({ context, cwd }) {
    const checkout = await (0,checkout_checkout/* inspectCheckout */.d)(context, cwd);
    (0,trust/* refuseUntrustedCode */.ot)(context, checkout);
    await (0,checkout_checkout/* fetchBase */.c)(context, checkout, (0,inputs/* textInput */._Z)('github-token') ?? '');
    return checkout;
}
/** The loop that the inputs name: from the base, if given a checkout and not told otherwise. */
async function loopFor(step, checkout, overrides) {
    const options = {
        cwd: step.cwd,
        path: (0,inputs/* textInput */._Z)('loopfile'),
        goal: (0,inputs/* textInput */._Z)('goal'),
        inputs: mapInput('inputs'),
        ...overrides,
    };
    const fromBase = (0,inputs/* choiceInput */.ij)('loopfile-from', ['base', 'head']) === 'base';
    const root = checkout?.repository?.root ?? step.context.env.GITHUB_WORKSPACE ?? '';
    const annotateProblems = (problems, severity) => (0,log/* annotateFindings */.d)(problems.map(({ file, line, message, fix }) => ({
        node: 'loopfile',
        severity,
        path: (0,external_node_path_.relative)(root, (0,external_node_path_.resolve)(step.cwd, file)),
        line,
        message: `${message} ${fix}`,
    })));
    try {
        const loaded = await (fromBase && checkout
            ? loadFromBase(checkout, options)
            : (0,load/* loadLoop */.tt)(options));
        annotateProblems(loaded.warnings, 'medium');
        return loaded;
    }
    catch (error) {
        if (error instanceof refusal/* Refusal */.P) {
            annotateProblems((error.details.problems ?? []), 'high');
        }
        throw error;
    }
}
function mapInput(name) {
    const value = (0,inputs/* textInput */._Z)(name) ?? '';
    const document = (0,dist/* parseDocument */.Tp)(value);
    const data = document.errors.length === 0 ? (document.toJS() ?? {}) : undefined;
    if ((0,records/* isRecord */.u)(data))
        return data;
    throw (0,inputs/* invalidInput */.aY)(name, value, 'Give a YAML or JSON map, with one `name: value` a line.');
}


/***/ }),

/***/ 92019:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ isInside)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** By name alone: links are not followed. A folder is inside itself. */
function isInside(folder, path) {
    const route = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(folder, path);
    return route.split(node_path__WEBPACK_IMPORTED_MODULE_0__.sep)[0] !== '..' && !(0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(route);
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

/***/ 26902:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HG: () => (/* binding */ withheldSecrets),
/* harmony export */   ku: () => (/* binding */ refuseWithheldKeys),
/* harmony export */   ot: () => (/* binding */ refuseUntrustedCode)
/* harmony export */ });
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15299);
/* harmony import */ var _process_environment_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69304);
/* harmony import */ var _run_preflight_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72738);



/** Refuses to run a stranger's code in a job that has this repository's secrets. */
function refuseUntrustedCode(context, { head }) {
    const { event, fromFork, payload, sha } = context;
    const leftDefaultBranch = head !== undefined && head.sha !== sha;
    if (fromFork &&
        (event === 'pull_request_target' || (event === 'workflow_run' && leftDefaultBranch))) {
        throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('untrusted-code', `Refusing to run a fork's code under ${event}, where it could take this repository's secrets and token. Trigger the workflow with \`on: pull_request\` instead.`);
    }
    if (event === 'pull_request_target' && !leftDefaultBranch) {
        throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('base-checkout', 'Under pull_request_target the base is checked out, so a verdict would say nothing about the pull request. Trigger the workflow with `on: pull_request` instead.');
    }
    if (event === 'issue_comment' && payload.issue?.pull_request && leftDefaultBranch) {
        throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('untrusted-code', "Refusing to run a pull request's code under issue_comment, where it could take this repository's secrets and token. Use `command: respond` there: it re-runs the pull request's own workflow.");
    }
}
/** Why a secret may be missing although the repository has it. */
function withheldSecrets({ fromFork, byDependabot }) {
    if (fromFork) {
        return "GitHub gives a fork's pull request no secrets, so no agent can run. `command: check` runs the testers without them.";
    }
    return byDependabot
        ? 'A run that Dependabot starts sees only Dependabot secrets. Add the key under Settings → Secrets and variables → Dependabot.'
        : undefined;
}
/** GitHub does not unset a secret that it withholds: it makes it empty. */
function refuseWithheldKeys(context, loop) {
    if (!withheldSecrets(context))
        return;
    for (const agent of (0,_run_preflight_js__WEBPACK_IMPORTED_MODULE_2__/* .agentsInUse */ .XY)(loop)) {
        const names = Object.values(agent.env).flatMap((value) => (0,_process_environment_js__WEBPACK_IMPORTED_MODULE_1__/* .referencedName */ .r)(value) ?? []);
        const empty = names.find((name) => context.env[name] === '');
        if (empty) {
            throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('missing-variable', `Agent "${agent.name}" reads $${empty}, which is empty.`);
        }
    }
}


/***/ }),

/***/ 65728:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   Dj: () => (/* binding */ withDownstream),
/* harmony export */   Sq: () => (/* binding */ withUpstream),
/* harmony export */   cQ: () => (/* binding */ graphOf),
/* harmony export */   u_: () => (/* binding */ gateAfter)
/* harmony export */ });
/* harmony import */ var _values_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57327);
/* harmony import */ var _node_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73826);


const graphs = new WeakMap();
/** @param nodes In dependency order. */
function graphOf(nodes) {
    const graph = graphs.get(nodes) ?? analyse(nodes);
    graphs.set(nodes, graph);
    return graph;
}
function placeOf(graph, id) {
    const place = graph.get(id);
    if (!place)
        throw new Error(`The graph has no node ${id}`);
    return place;
}
/** The given nodes and all that come after them. */
function withDownstream(graph, ids) {
    const found = new Set(ids);
    for (const id of found)
        graph.get(id)?.followers.forEach((follower) => found.add(follower));
    return found;
}
/** The given nodes and all that come before them. */
function withUpstream(graph, ids) {
    const found = new Set(ids);
    for (const id of found)
        graph.get(id)?.node.after.forEach((earlier) => found.add(earlier));
    return found;
}
/** The gate that approves a planner's graph: the first that follows it, with no work between. */
function gateAfter(graph, plannerId) {
    const later = withDownstream(graph, [plannerId]);
    const executors = [...later].filter((id) => placeOf(graph, id).node.role === 'executor');
    const afterWork = withDownstream(graph, executors);
    return [...graph.values()].find(({ node, follows }) => node.role === 'gate' && follows.includes(plannerId) && !afterWork.has(node.id))?.node.id;
}
function analyse(nodes) {
    const graph = link(nodes);
    const regions = regionsOf(graph, nodes);
    for (const place of graph.values()) {
        const { node } = place;
        if (node.role === 'synthesizer')
            place.writes = regions.beforeCheck.has(node.id);
        if ((0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .isCheck */ .ne)(node))
            Object.assign(place, classifyCheck(graph, place, regions));
    }
    return graph;
}
/** Gives each node what follows from the edges before it. */
function link(nodes) {
    const graph = new Map();
    for (const node of nodes) {
        const before = node.after.map((id) => placeOf(graph, id));
        for (const place of before)
            place.followers.push(node.id);
        graph.set(node.id, {
            node,
            wave: Math.max(-1, ...before.map((place) => place.wave)) + 1,
            followers: [],
            follows: throughChecks(graph, node.after),
            concerns: [],
            checksPlan: false,
            final: false,
            writes: node.role === 'executor',
        });
    }
    return graph;
}
/** Each of `ids`, or in place of a check, what that follows. */
function throughChecks(graph, ids) {
    const places = ids.map((id) => placeOf(graph, id));
    return (0,_values_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .A)(places.flatMap(({ node, follows }) => ((0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .isCheck */ .ne)(node) ? follows : node.id)));
}
function regionsOf(graph, nodes) {
    const executors = nodes.filter(({ role }) => role === 'executor').map(({ id }) => id);
    const checks = nodes.filter(_node_js__WEBPACK_IMPORTED_MODULE_0__/* .isCheck */ .ne).map(({ id }) => id);
    const beforeWork = withUpstream(graph, executors);
    const authors = new Map();
    for (const { id, role, after } of nodes) {
        const isAuthor = role === 'executor' || role === 'planner';
        authors.set(id, isAuthor ? [id] : (0,_values_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .A)(after.flatMap((other) => authors.get(other) ?? [])));
    }
    return {
        beforeWork,
        afterWork: withDownstream(graph, executors),
        beforeCheck: withUpstream(graph, checks),
        lastExecutors: executors.filter((id) => !placeOf(graph, id).followers.some((next) => beforeWork.has(next))),
        authors,
    };
}
function classifyCheck(graph, { node, follows }, { beforeWork, afterWork, lastExecutors, authors }) {
    const isPlanner = (id) => placeOf(graph, id).node.role === 'planner';
    const precedesWork = beforeWork.has(node.id);
    const followsWork = afterWork.has(node.id);
    const named = (0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .isReviewer */ .qn)(node) ? node.of : [];
    const subjects = named.length > 0 ? throughChecks(graph, named) : (authors.get(node.id) ?? []);
    // A plan may rest on earlier work, such as a survey, and still come before the work it plans.
    const precedesPlannedWork = !followsWork || (precedesWork && follows.every(isPlanner));
    // A tester beside the work has nothing to say about the plan that it happens to follow.
    const mayJudgePlan = node.role !== 'tester' || precedesWork;
    const checksPlan = precedesPlannedWork && mayJudgePlan && subjects.some(isPlanner);
    const final = !precedesWork && !(checksPlan && (0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .isReviewer */ .qn)(node));
    const isBesideWork = final && !checksPlan && !followsWork;
    return { checksPlan, final, concerns: isBesideWork ? lastExecutors : subjects };
}


/***/ }),

/***/ 96624:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AN: () => (/* binding */ inputText),
/* harmony export */   GS: () => (/* binding */ fill),
/* harmony export */   LO: () => (/* binding */ inputVariable),
/* harmony export */   Qf: () => (/* binding */ placeholdersIn),
/* harmony export */   e8: () => (/* binding */ fillNode),
/* harmony export */   m_: () => (/* binding */ placeholderValues)
/* harmony export */ });
const PLACEHOLDER = /\{\{\s*inputs\.([\w-]+)\s*\}\}/g;
function placeholdersIn(text = '') {
    return [...text.matchAll(PLACEHOLDER)].map(([, name = '']) => name);
}
/** An input's value as a prompt or a command gets it. */
const inputText = (value) => typeof value === 'string' ? value : JSON.stringify(value);
/** The variable in which commands get an input. */
const inputVariable = (name) => `LOOPSEAL_INPUT_${name.toUpperCase().replaceAll('-', '_')}`;
/** What each placeholder stands for. An optional input that has no value is blank. */
function placeholderValues({ inputs, inputValues, }) {
    const optional = Object.keys(inputs).filter((name) => inputs[name]?.required === false);
    return { ...Object.fromEntries(optional.map((name) => [name, ''])), ...inputValues };
}
/** One pass, so a value that looks like a placeholder stays text. */
function fill(text, values) {
    return text.replace(PLACEHOLDER, (placeholder, name) => Object.hasOwn(values, name) ? inputText(values[name]) : placeholder);
}
function fillNode(node, values) {
    if (node.role === 'tester')
        return node;
    const filled = { ...node, prompt: node.prompt && fill(node.prompt, values) };
    if (filled.role === 'judge')
        filled.rubric &&= fill(filled.rubric, values);
    return filled;
}


/***/ }),

/***/ 73826:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H4: () => (/* binding */ callsAgent),
/* harmony export */   ne: () => (/* binding */ isCheck),
/* harmony export */   qn: () => (/* binding */ isReviewer)
/* harmony export */ });
const callsAgent = (node) => 'agent' in node;
function isReviewer(node) {
    return node.role === 'critic' || node.role === 'judge';
}
function isCheck(node) {
    return isReviewer(node) || node.role === 'gate' || node.role === 'tester';
}


/***/ }),

/***/ 64848:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ which)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** Where `command` is on the environment's PATH. */
function which(command, env, cwd = '.') {
    const folders = command.includes('/') ? [''] : (env.PATH ?? '').split(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter);
    return folders.map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, folder, command)).find(isExecutable);
}
function isExecutable(file) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(file, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).isFile();
    }
    catch {
        return false;
    }
}


/***/ }),

/***/ 72738:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mz: () => (/* binding */ preflight),
/* harmony export */   T9: () => (/* binding */ checkTesters),
/* harmony export */   XY: () => (/* binding */ agentsInUse),
/* harmony export */   vB: () => (/* binding */ checkAgents)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _agents_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36758);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15299);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82420);
/* harmony import */ var _loopfile_loop_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(65328);
/* harmony import */ var _loopfile_node_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(73826);
/* harmony import */ var _process_run_process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25820);
/* harmony import */ var _testers_missing_command_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4984);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(23377);
/* harmony import */ var _values_time_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(56261);
/* harmony import */ var _environments_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(12923);











const STEP_TIMEOUT_MS = 10 * _values_time_js__WEBPACK_IMPORTED_MODULE_7__/* .MINUTE_MS */ .kg;
/** Refuses, before anything is spent, a run that is certain to fail or is not meant to start yet. */
async function preflight(loop, cwd, env) {
    await checkAgents(loop, cwd, env);
    checkTesters(loop, cwd, env);
    if (loop.ledger !== undefined)
        (0,_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .readWholeLedger */ .Ny)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(cwd, loop.ledger));
    await checkSteps(loop, cwd, env);
}
async function checkAgents(loop, cwd, env) {
    const environments = (0,_environments_js__WEBPACK_IMPORTED_MODULE_8__/* .environmentsFor */ .SL)(loop, env);
    for (const agent of agentsInUse(loop)) {
        // Throws for a variable that is not set.
        environments.for(agent.env);
        const problem = await (0,_agents_index_js__WEBPACK_IMPORTED_MODULE_1__/* .checkAgent */ .wn)(agent, environments, cwd);
        if (problem !== undefined)
            throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('agent-unavailable', problem);
    }
}
function agentsInUse(loop) {
    const names = new Set(loop.nodes.filter(_loopfile_node_js__WEBPACK_IMPORTED_MODULE_9__/* .callsAgent */ .H4).map(({ agent }) => agent));
    // A Set visits what is added while it is walked, so whole chains are followed.
    for (const name of names) {
        const { fallback = name, toolsets = [] } = (0,_loopfile_loop_js__WEBPACK_IMPORTED_MODULE_10__/* .agentOf */ .j)(loop, name);
        names.add(fallback);
        for (const toolset of toolsets)
            if (toolset.kind === 'agent')
                names.add(toolset.agent);
    }
    return [...names].map((name) => (0,_loopfile_loop_js__WEBPACK_IMPORTED_MODULE_10__/* .agentOf */ .j)(loop, name));
}
function checkTesters(loop, cwd, env) {
    const environments = (0,_environments_js__WEBPACK_IMPORTED_MODULE_8__/* .environmentsFor */ .SL)(loop, env);
    // Throws for a variable that is not set.
    environments.for(loop.setup?.env);
    for (const node of loop.nodes) {
        if (node.role !== 'tester' || node.run === undefined)
            continue;
        const missing = (0,_testers_missing_command_js__WEBPACK_IMPORTED_MODULE_5__/* .missingCommand */ .c)(node.run, environments.for(node.env), cwd);
        if (missing === undefined)
            continue;
        throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('tester-not-found', `The tester ${node.id} runs \`${missing}\`, which was not found on PATH. Install it, or correct the tester's \`run\`.`);
    }
}
async function checkSteps(loop, cwd, job) {
    const env = (0,_environments_js__WEBPACK_IMPORTED_MODULE_8__/* .commandEnv */ .zz)(loop, job);
    const open = [];
    for (const step of loop.preflight) {
        if ('done' in step) {
            if (!step.done)
                open.push(`- ${step.step}: do it, then set \`done: true\`.`);
            continue;
        }
        const { ending, output } = await (0,_process_run_process_js__WEBPACK_IMPORTED_MODULE_4__/* .runProcess */ .R3)({
            ...(0,_process_run_process_js__WEBPACK_IMPORTED_MODULE_4__/* .inShell */ .wp)(step.run),
            cwd,
            env,
            timeoutMs: STEP_TIMEOUT_MS,
        });
        if ((0,_process_run_process_js__WEBPACK_IMPORTED_MODULE_4__/* .exitedCleanly */ .Cr)(ending))
            continue;
        const said = (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_6__/* .oneLine */ .TN)((0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_6__/* .truncate */ .xv)((0,_environments_js__WEBPACK_IMPORTED_MODULE_8__/* .redactorFor */ .sD)(loop, job)(output), 300, 0), 300);
        open.push(`- ${step.step}: \`${step.run}\` has to pass. ${said}`.trim());
    }
    if (open.length > 0) {
        throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('preflight', ['The run cannot start until these preflight steps are done:', ...open].join('\n'));
    }
}


/***/ }),

/***/ 4984:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ missingAfter),
/* harmony export */   c: () => (/* binding */ missingCommand)
/* harmony export */ });
/* harmony import */ var _process_which_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64848);

const SHELL_WORDS = new Set(`alias bg break builtin case cd chdir command continue declare do echo eval exec exit export false
   fc fg for function getopts hash if jobs kill let local popd printf pushd pwd read readonly return
   select set shift shopt source test time times trap true type typeset ulimit umask unalias unset
   until wait while`.split(/\s+/));
/** A bare word that is neither an assignment nor the name of a new function. */
const FIRST_WORD = /^\s*([A-Za-z][\w.+-]*)(?:[\s;&]|$)(?!\s*\()/;
/** The program that a line of shell starts with, if it is certainly not on PATH. */
function missingCommand(run, env, cwd) {
    const [, name] = FIRST_WORD.exec(run) ?? [];
    // With `||` the script has its own answer to a missing program.
    if (!name || SHELL_WORDS.has(name) || !env.PATH || run.includes('||'))
        return undefined;
    return (0,_process_which_js__WEBPACK_IMPORTED_MODULE_0__/* .which */ .K)(name, env, cwd) ? undefined : name;
}
const COMMAND_NOT_FOUND = 127;
/** What `python -m` prints. Any other module may be one that the agent is asked to write. */
const PYTHON_TOOL_MISSING = /^\S*python[\d.]*: No module named (pytest|nose2|tox|nox|coverage|mypy|pyright|ruff|flake8|pylint|black)$/m;
/** What a failed command lacked, if it could not even begin its work. */
function missingAfter({ ending, output, reports }) {
    if (ending.kind !== 'exited')
        return undefined;
    if (reports.length === 0 && PYTHON_TOOL_MISSING.test(output))
        return 'tool';
    return ending.code === COMMAND_NOT_FOUND ? 'command' : undefined;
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


/***/ })

};
