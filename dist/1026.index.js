export const id = 1026;
export const ids = [1026];
export const modules = {

/***/ 61411:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fd: () => (/* binding */ missingCli),
/* harmony export */   aV: () => (/* binding */ missingKey),
/* harmony export */   dd: () => (/* binding */ keyFix),
/* harmony export */   qR: () => (/* binding */ mayHaveCredentials)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _process_which_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64848);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87140);





function missingCli(facts, agent, env, cwd) {
    if ((0,_process_which_js__WEBPACK_IMPORTED_MODULE_3__/* .which */ .K)(facts.binary, env, cwd))
        return undefined;
    return `Agent "${agent.name}" needs ${facts.title}, but \`${facts.binary}\` is not on PATH. Install it with \`${(0,_facts_js__WEBPACK_IMPORTED_MODULE_4__/* .installCommand */ .Je)(facts)}\`, or use \`adapter: builtin\`, which needs only a key.`;
}
const keyFix = (facts) => `Set ${facts.keyVariables[0]} to a valid key, or log in with \`${facts.loginCommand}\`.`;
/** False only when there is no key and nowhere that a login could be kept. */
function mayHaveCredentials(facts, env) {
    const { variable, defaultFolder, names } = facts.loginFiles;
    const folder = env[variable] ?? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(env.HOME ?? (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(), defaultFolder);
    const hasKeychain = process.platform === 'darwin' || Boolean(env.DBUS_SESSION_BUS_ADDRESS);
    const mayBeLoggedIn = hasKeychain || names.some((name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name)));
    return mayBeLoggedIn || facts.keyVariables.some((name) => env[name]);
}
function missingKey(facts, agent, env) {
    if (facts.keyIsOptional || mayHaveCredentials(facts, env))
        return undefined;
    const onGitHub = env.GITHUB_ACTIONS
        ? " Pass the secret in the step's env. Runs for forks get no secrets, and Dependabot has its own."
        : '';
    return `Agent "${agent.name}" has no credentials for ${facts.title}. ${keyFix(facts)}${onGitHub}`;
}


/***/ }),

/***/ 64040:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ ADVICE)
/* harmony export */ });
/** The next step after each ending, for someone at a terminal. It is the last sentence of a reason. */
const ADVICE = {
    verified: 'Review the change and keep it.',
    parked: 'Resume with --approve, or with --reject and your feedback.',
    maxIterations: 'Resume with a higher --max-iterations to go on.',
    maxCost: 'Resume with a higher --max-cost-usd to go on.',
    maxTokens: 'Resume with a higher --max-tokens to go on.',
    maxWall: 'Resume with a higher --max-wall-minutes to go on.',
    stalled: 'Sharpen the goal, or resume with a higher --replan-limit to try another approach.',
    blocked: 'Remove the obstacle, then resume.',
    guard: 'If the goal needs that change, allow it in the loopfile and start a new run.',
    changedOutside: 'They were left as they are: undo the change and resume, or start a new run.',
    treeMoved: 'Resume to check them as they are now.',
    rejected: 'Change the goal or the files, and start a new run.',
    planRejected: 'Clarify the goal or give the planner more rounds, and start a new run.',
    policyOutOfReach: 'Add a check, or lower the policy.',
    checksFailed: 'Fix that, then run again.',
    maxWaves: 'Resume to go on.',
    interrupted: 'Its work and spend are kept: resume to go on.',
    limited: 'Resume later, or give the agent a fallback.',
    credentialsExpired: 'Renew them, then resume.',
};


/***/ }),

/***/ 40246:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ endings),
/* harmony export */   e: () => (/* binding */ whatHappened)
/* harmony export */ });
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98488);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23377);
/* harmony import */ var _advice_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64040);



const halted = (cause, reason) => ({ status: 'halted', cause, reason });
const paused = (cause, reason) => ({ status: 'paused', cause, reason });
const gist = (text) => (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(text, 200).replace(/[.:]$/, '');
const gists = (failures) => (0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .shortList */ .pg)(failures.map(({ from, text }) => `${from}: ${gist(text.split('\n', 1).join())}`), 3);
const endings = {
    verified: (tree) => ({
        status: 'verified',
        cause: 'checks-passed',
        reason: `The checks passed on tree ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .shortHash */ .BC)(tree)}. ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.verified}`,
    }),
    parked: (gates) => ({
        status: 'parked',
        cause: 'gate',
        reason: `Waiting for a person at ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .shortList */ .pg)(gates)}. ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.parked}`,
    }),
    maxIterations: ({ maxIterations }, failures) => halted('max-iterations', `Still failing after ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(maxIterations, 'iteration')}: ${gists(failures)}. ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.maxIterations}`),
    maxCost: ({ maxCostUsd }, spentUsd, node) => halted('max-cost', `${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .usd */ .dR)(spentUsd)} of the ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .usd */ .dR)(maxCostUsd)} budget is spent, and the rest does not cover ${node}. ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.maxCost}`),
    maxTokens: ({ maxTokens = 0 }, tokens) => halted('max-tokens', `${tokens} tokens are used, of ${maxTokens}. ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.maxTokens}`),
    maxWall: ({ maxWallMinutes = 0 }) => halted('max-wall-time', `The working time of ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(maxWallMinutes, 'minute')} is used up. ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.maxWall}`),
    stalled: (times, failures) => halted('stalled', `The same failure came ${times} times in a row (${gists(failures)}). ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.stalled}`),
    blocked: (node, why) => halted('blocked', `${node} is blocked: ${gist(why)}. ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.blocked}`),
    guard: (node, failures) => halted('guard', `${node} broke a guard twice in a row (${gists(failures)}). ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.guard}`),
    changedOutside: (failures) => halted('guard', `Files changed outside the run, and a guard objects (${gists(failures)}). ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.changedOutside}`),
    treeMoved: (paths) => halted('tree-changed', `Files changed after the checks had seen them: ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .shortList */ .pg)(paths)}. ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.treeMoved}`),
    rejected: (gate, by) => halted('rejected', `${by} rejected the work at ${gate}. ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.rejected}`),
    planRejected: (failures) => halted('plan-rejected', `No acceptable plan came out of the planning rounds (${gists(failures)}). ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.planRejected}`),
    policyOutOfReach: () => halted('policy', `The final checks could not meet the verdict policy even if all passed. ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.policyOutOfReach}`),
    checksFailed: (failures) => halted('checks-failed', `Did not pass (${gists(failures)}). ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.checksFailed}`),
    maxWaves: (waves) => paused('max-waves', `Paused after ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(waves, 'wave')}. ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.maxWaves}`),
    interrupted: (cause) => paused(cause, `The run was stopped (${cause}). ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.interrupted}`),
    limited: (agent, message, quota) => paused(quota ? 'quota' : 'rate-limit', `The provider is limiting ${agent}: ${gist(message)}. ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.limited}`),
    credentialsExpired: (agent, message) => paused('credentials', `The credentials of ${agent} stopped working: ${gist(message)}. ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.credentialsExpired}`),
    error: (cause, reason) => ({ status: 'error', cause, reason }),
};
/** A reason without its advice, for a host whose users have other means than flags. */
function whatHappened({ reason }) {
    const advice = Object.values(_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h).find((sentence) => reason.endsWith(` ${sentence}`));
    return advice ? reason.slice(0, -advice.length).trimEnd() : reason;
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

/***/ 49823:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ readStored),
/* harmony export */   y: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);

/** A file that a person or another program wrote, less its byte-order mark. */
const readText = (file) => new TextDecoder().decode((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file));
/** A JSON file that loopseal wrote itself, or `undefined` while there is none. */
const readStored = (file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8')) : undefined;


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

/***/ 76483:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ planOf)
/* harmony export */ });
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65728);
/* harmony import */ var _node_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73826);


const rounded = (value) => Math.round(value * 100) / 100;
function planOf(loop) {
    const graph = (0,_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .graphOf */ .cQ)(loop.nodes);
    const waves = [];
    for (const { node, wave } of graph.values())
        (waves[wave] ??= []).push(node.id);
    return {
        name: loop.name,
        goal: loop.goal,
        nodes: loop.nodes.map((node) => plannedNode(node, graph)),
        waves,
        criticalPath: criticalPath(graph, waves),
        parallelFraction: rounded(1 - waves.length / graph.size),
        speedupCeiling: rounded(graph.size / waves.length),
        concurrency: loop.concurrency,
        agents: Object.values(loop.agents).map(({ name, adapter, model }) => {
            const served = loop.nodes.filter((node) => (0,_node_js__WEBPACK_IMPORTED_MODULE_1__/* .callsAgent */ .H4)(node) && node.agent === name);
            return { name, adapter, model, nodes: served.map(({ id }) => id) };
        }),
        budget: loop.rails,
        policy: loop.policy,
        takeTurns: takeTurns(loop.nodes, graph),
        generators: loop.nodes.flatMap((node) => node.role === 'planner' && node.generatesGraph ? node.id : []),
    };
}
function plannedNode(node, graph) {
    const { id, role, after } = node;
    const run = role === 'tester' ? (node.run ?? `scan: ${String(node.scan)}`) : undefined;
    const agent = (0,_node_js__WEBPACK_IMPORTED_MODULE_1__/* .callsAgent */ .H4)(node) ? node.agent : undefined;
    return { id, role, after, agent, run, final: (0,_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t)(graph, id).final };
}
function criticalPath(graph, waves) {
    const path = [];
    let id = waves.at(-1)?.[0];
    while (id !== undefined) {
        path.push(id);
        const { node, wave } = (0,_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t)(graph, id);
        id = node.after.find((earlier) => (0,_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t)(graph, earlier).wave === wave - 1);
    }
    return path.reverse();
}
/** An executor takes turns unless every other one is before it or after it. */
function takeTurns(nodes, graph) {
    const sharing = nodes.flatMap((node) => node.role === 'executor' && !node.isolated ? node.id : []);
    // Sets of executors as bits, so that a chain of thousands is not walked once for each.
    const bits = new Map(sharing.map((id, index) => [id, 1n << BigInt(index)]));
    const reach = (ids, next) => {
        const reached = new Map();
        for (const id of ids) {
            const own = bits.get(id) ?? 0n;
            reached.set(id, next(id).reduce((set, other) => set | (reached.get(other) ?? 0n), own));
        }
        return reached;
    };
    const ids = [...graph.keys()];
    const before = reach(ids, (id) => (0,_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t)(graph, id).node.after);
    const after = reach(ids.toReversed(), (id) => (0,_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t)(graph, id).followers);
    const everyone = (1n << BigInt(sharing.length)) - 1n;
    return sharing.filter((id) => ((before.get(id) ?? 0n) | (after.get(id) ?? 0n)) !== everyone);
}


/***/ }),

/***/ 23632:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  serve: () => (/* binding */ serve)
});

// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/sdk/dist/esm/server/mcp.js + 5 modules
var mcp = __webpack_require__(54966);
// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/sdk/dist/esm/server/stdio.js
var stdio = __webpack_require__(39006);
// EXTERNAL MODULE: ./src/generated/package.ts
var generated_package = __webpack_require__(55037);
// EXTERNAL MODULE: ./src/errors/system.ts
var system = __webpack_require__(78710);
// EXTERNAL MODULE: ./src/run/gates/answer-box.ts
var answer_box = __webpack_require__(74594);
;// CONCATENATED MODULE: ./src/mcp/background-runs.ts


/** The runs that this server drives while its client does other things. */
class BackgroundRuns {
    env;
    active = new Set();
    isClosed = false;
    constructor(env) {
        this.env = env;
    }
    /** Resolves once the run is under way. What keeps it from starting is thrown. */
    start(drive) {
        const run = { stopper: new AbortController() };
        // A request can still be on its way here when the client leaves.
        if (this.isClosed)
            run.stopper.abort('cancelled');
        this.active.add(run);
        return new Promise((resolve, reject) => {
            const host = this.hostFor(run, resolve);
            run.ended = drive(host)
                .then(({ folder }) => resolve(folder))
                .catch((error) => {
                if (run.folder) {
                    console.error(`The run ${run.folder.runId} broke off: ${(0,system/* errorMessage */.gJ)(error)}`);
                }
                reject((0,system/* asRefusal */.Zd)(error));
            })
                .finally(() => this.active.delete(run));
        });
    }
    /** Says whether this server was driving that run. */
    async pause(folder) {
        const run = [...this.active].find((one) => one.folder?.dir === folder.dir);
        if (run)
            await stop(run);
        return run !== undefined;
    }
    /** Pauses every run, and any that starts later. */
    async close() {
        this.isClosed = true;
        await Promise.all([...this.active].map(stop));
    }
    hostFor(run, onUnderWay) {
        return {
            env: this.env,
            signal: run.stopper.signal,
            // Only a person answers, with `loopseal resume` in a terminal.
            answerGate: async ({ id }, { timed, signal, run: { folder } }) => timed ? (0,answer_box/* awaitAnswer */.r)(folder, id, signal) : undefined,
            onEvent(_event, { folder }) {
                run.folder = folder;
                onUnderWay(folder);
            },
        };
    }
}
async function stop({ stopper, ended }) {
    stopper.abort('cancelled');
    await ended;
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./src/loopfile/load.ts
var load = __webpack_require__(38386);
// EXTERNAL MODULE: ./src/run/check.ts + 1 modules
var check = __webpack_require__(98169);
// EXTERNAL MODULE: ./src/scan/change.ts
var change = __webpack_require__(80689);
// EXTERNAL MODULE: ./src/scan/check-names.ts
var check_names = __webpack_require__(10684);
// EXTERNAL MODULE: ./src/workspace/temporary.ts
var temporary = __webpack_require__(50426);
;// CONCATENATED MODULE: ./src/mcp/tool.ts


const FILE = schemas/* string */.YjP()
    .optional()
    .describe('The loopfile. By default, the usual names are tried.');
const BASE = schemas/* string */.YjP()
    .optional()
    .describe('A branch or commit: the change begins where HEAD left it.');
/** An argument that the tool does not know is refused, so that `approve: true` cannot seem to work. */
function defineTool({ name, description, input, readOnly, call, }) {
    const inputSchema = schemas/* strictObject */.rej(input);
    return (server, context) => {
        server.registerTool(name, { description, inputSchema, annotations: { readOnlyHint: readOnly } }, async (args, { signal }) => {
            try {
                return resultOf(await call(args, { ...context, signal }));
            }
            catch (error) {
                const { code, message, details } = (0,system/* asRefusal */.Zd)(error);
                return {
                    ...resultOf({ status: 'error', cause: code, reason: message, ...details }),
                    isError: true,
                };
            }
        });
    };
}
function resultOf(data) {
    return {
        content: [{ type: 'text', text: JSON.stringify(data) }],
        structuredContent: { ...data },
    };
}

;// CONCATENATED MODULE: ./src/mcp/tools/checks.ts







const LIMIT = schemas/* number */.aig().int().min(1).max(1000).default(50).describe('How many to show.');
const checks_check = defineTool({
    name: 'check',
    description: "Runs a loop's testers once on the files as they are, with no agent and no cost, and says whether the last seal still holds. A pass is not a verified run.",
    input: { file: FILE, base: BASE },
    readOnly: false,
    async call({ file, base }, { cwd, env, stateDir, signal }) {
        const { loop } = await (0,load/* loadLoop */.tt)({ cwd, path: file, allowMissingInputs: true });
        return (0,check/* checkOnce */.G)({ loop, cwd, env, stateDir, base, signal });
    },
});
const scan = defineTool({
    name: 'scan',
    description: 'Reads the uncommitted change for broken syntax and imports, leaked keys, deleted code that is still used, and more. Runs nothing.',
    input: {
        base: BASE,
        all: schemas/* boolean */.zMY().optional().describe('Every file, not only the changed ones.'),
        checks: schemas/* array */.YOg(schemas/* enum */.k5n(check_names/* CHECK_NAMES */.c)).min(1).optional(),
        limit: LIMIT,
    },
    readOnly: true,
    call: ({ base, all, checks, limit }, { cwd, env }) => (0,temporary/* withWorkspace */.A)({ cwd, env }, async (workspace) => {
        const [scanner, { scanJson }] = await Promise.all([
            Promise.all(/* import() */[__webpack_require__.e(2830), __webpack_require__.e(7387), __webpack_require__.e(4558), __webpack_require__.e(2607)]).then(__webpack_require__.bind(__webpack_require__, 92607)),
            __webpack_require__.e(/* import() */ 6762).then(__webpack_require__.bind(__webpack_require__, 96762)),
        ]);
        const [from, to] = await Promise.all([(0,change/* startOfChange */.q)(workspace, base), workspace.snapshot()]);
        return scanJson(await scanner.scan({ workspace, from, to, all, checks }), limit);
    }),
});
const refs = defineTool({
    name: 'refs',
    description: 'Finds where a name is used, in source, tests and documents. Call it before you rename or delete.',
    input: { name: schemas/* string */.YjP().min(1), limit: LIMIT },
    readOnly: true,
    call: ({ name, limit }, { cwd, env }) => (0,temporary/* withWorkspace */.A)({ cwd, env }, async (workspace) => {
        const { findRefs } = await Promise.all(/* import() */[__webpack_require__.e(4558), __webpack_require__.e(1435)]).then(__webpack_require__.bind(__webpack_require__, 61435));
        return findRefs(workspace, { text: name, substring: false, context: 0, limit });
    }),
});
const CHECK_TOOLS = [checks_check, scan, refs];

// EXTERNAL MODULE: ./src/loopfile/parse.ts + 3 modules
var parse = __webpack_require__(81712);
// EXTERNAL MODULE: ./src/loopfile/plan/analyse.ts
var analyse = __webpack_require__(76483);
// EXTERNAL MODULE: ./src/loopfile/read-file.ts
var read_file = __webpack_require__(79777);
// EXTERNAL MODULE: ./src/scaffold/templates/catalog.ts
var catalog = __webpack_require__(28557);
// EXTERNAL MODULE: ./src/scaffold/templates/fit.ts
var fit = __webpack_require__(99329);
;// CONCATENATED MODULE: ./src/mcp/tools/loopfiles.ts








const templates = defineTool({
    name: 'templates',
    description: 'Lists the loop templates, or gives one as a loopfile that is fitted to this project.',
    input: { name: schemas/* string */.YjP().optional() },
    readOnly: true,
    call({ name }, context) {
        if (name !== undefined)
            return { name, text: (0,fit/* fitTemplate */.w)((0,catalog/* findTemplate */._4)(name).text, context) };
        return { templates: (0,catalog/* listTemplates */.eG)().map(({ name, summary }) => ({ name, summary })) };
    },
});
const validate = defineTool({
    name: 'validate',
    description: 'Checks a loopfile, and gives each error and design warning with its line and its fix.',
    input: {
        file: FILE,
        text: schemas/* string */.YjP().optional().describe('Check this text in place of the saved file.'),
    },
    readOnly: true,
    async call({ file, text }, { cwd }) {
        const found = text === undefined ? await (0,load/* findLoopfile */.OJ)({ cwd, path: file }) : { path: file, text };
        const { loop, problems, warnings } = await (0,parse/* parseLoop */.q)(found.text, {
            path: found.path,
            read: (0,read_file/* diskReader */.lJ)(cwd),
        });
        return {
            status: loop ? 'valid' : 'invalid',
            file: found.path,
            name: loop?.name,
            problems,
            warnings,
        };
    },
});
const plan = defineTool({
    name: 'plan',
    description: "Shows a loop's waves, critical path, agents and budget. Starts nothing.",
    input: { file: FILE },
    readOnly: true,
    async call({ file }, { cwd }) {
        const { loop, path, warnings } = await (0,load/* loadLoop */.tt)({ cwd, path: file, allowMissingInputs: true });
        return { file: path, ...(0,analyse/* planOf */.X)(loop), warnings };
    },
});
const LOOPFILE_TOOLS = [templates, validate, plan];

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/errors/refusal.ts
var refusal = __webpack_require__(15299);
// EXTERNAL MODULE: ./src/queue/local/find-run.ts
var find_run = __webpack_require__(24016);
// EXTERNAL MODULE: ./src/queue/local/finish.ts
var finish = __webpack_require__(21536);
// EXTERNAL MODULE: ./src/report/event-lines.ts
var event_lines = __webpack_require__(24692);
// EXTERNAL MODULE: ./src/report/summary.ts
var summary = __webpack_require__(57994);
// EXTERNAL MODULE: ./src/run/resume.ts
var resume = __webpack_require__(25294);
// EXTERNAL MODULE: ./src/run/start.ts
var start = __webpack_require__(91001);
// EXTERNAL MODULE: ./src/run/store/find.ts
var find = __webpack_require__(22752);
// EXTERNAL MODULE: ./src/run/store/read.ts + 3 modules
var read = __webpack_require__(70582);
// EXTERNAL MODULE: ./src/values/time.ts
var time = __webpack_require__(56261);
;// CONCATENATED MODULE: ./src/mcp/tools/runs.ts
// None of these takes an answer to a gate, a verdict or a higher rail. Those are a person's to give.















const RUN_ID = schemas/* string */.YjP().optional().describe('By default, the latest run here.');
/** Clients give up on a call after a minute. */
const MAX_WAIT_SECONDS = 50;
const POLL_MS = 200;
const MAX_LINES = 100;
/** The run's summary, and what has happened since the event `cursor`. */
function progressOf(folder, cursor = 0) {
    const live = (0,read/* isLive */.DG)(folder);
    const events = (0,read/* readEvents */.wj)(folder);
    const lines = events.slice(cursor).flatMap(event_lines/* eventLines */.C);
    const omitted = Math.max(0, lines.length - MAX_LINES);
    const log = {
        total: lines.length,
        shown: lines.length - omitted,
        omitted,
        lines: lines.slice(omitted),
    };
    return { ...(0,summary/* summaryOf */.Y)((0,read/* viewIn */.zc)(folder, events, live)), log, cursor: events.length };
}
const runs_start = defineTool({
    name: 'start_run',
    description: "Starts a loop in the background and returns at once. Its agents change the project's files and spend money, up to the loopfile's rails. Follow it with run_status.",
    input: {
        file: FILE,
        goal: schemas/* string */.YjP().optional().describe("Replaces the loopfile's goal."),
        inputs: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J())
            .optional()
            .describe("Values for the loop's typed inputs."),
        base: BASE,
    },
    readOnly: false,
    async call({ file, goal, inputs, base }, { cwd, stateDir, runs }) {
        const { loop } = await (0,load/* loadLoop */.tt)({ cwd, path: file, goal, inputs });
        return progressOf(await runs.start((host) => (0,start/* startRun */.A)({ loop, cwd, stateDir, base }, host)));
    },
});
const runs_status = defineTool({
    name: 'run_status',
    description: "A run's status, verdicts, spend and log. With waitSeconds, it returns as soon as the run stops.",
    input: {
        runId: RUN_ID,
        waitSeconds: schemas/* number */.aig().min(0).max(MAX_WAIT_SECONDS).default(0),
        cursor: schemas/* number */.aig()
            .int()
            .min(0)
            .optional()
            .describe('From the last reply, to get only the new lines of the log.'),
    },
    readOnly: true,
    async call({ runId, waitSeconds, cursor }, { cwd, stateDir, signal }) {
        const folder = (0,find_run/* findRunHere */.R)(stateDir, cwd, runId);
        const deadline = performance.now() + waitSeconds * time/* SECOND_MS */._L;
        while ((0,read/* isLive */.DG)(folder) && performance.now() < deadline && !signal.aborted)
            await (0,promises_.setTimeout)(POLL_MS);
        return progressOf(folder, cursor);
    },
});
const list = defineTool({
    name: 'list_runs',
    description: "This project's runs, the latest first.",
    input: { limit: schemas/* number */.aig().int().min(1).max(100).default(10) },
    readOnly: true,
    call({ limit }, { cwd, stateDir }) {
        const all = (0,find/* listRuns */.v)(stateDir, cwd);
        const runs = all.slice(0, limit).map((folder) => {
            try {
                const { runId, name, status, cause, costUsd, estimatedCostUsd } = (0,read/* readView */.Ml)(folder);
                return { runId, name, status, cause, costUsd, estimatedCostUsd };
            }
            catch (error) {
                return { runId: folder.runId, status: 'error', cause: (0,system/* asRefusal */.Zd)(error).code };
            }
        });
        return { total: all.length, shown: runs.length, omitted: all.length - runs.length, runs };
    },
});
const pause = defineTool({
    name: 'pause_run',
    description: 'Pauses a run that this server is driving. Its finished work is kept.',
    input: { runId: RUN_ID },
    readOnly: false,
    async call({ runId }, { cwd, stateDir, runs }) {
        const folder = (0,find_run/* findRunHere */.R)(stateDir, cwd, runId);
        if (!(await runs.pause(folder)) && (0,read/* isLive */.DG)(folder)) {
            throw new refusal/* Refusal */.P('locked', `Another process is driving the run ${folder.runId}. Stop it there.`);
        }
        return progressOf(folder);
    },
});
const runs_resume = defineTool({
    name: 'resume_run',
    description: 'Goes on with a paused run, in the background. A run that waits at a gate parks again.',
    input: { runId: RUN_ID },
    readOnly: false,
    async call({ runId }, { cwd, stateDir, runs }) {
        const folder = (0,find_run/* findRunHere */.R)(stateDir, cwd, runId);
        const resumed = runs.start(async (host) => {
            const outcome = await (0,resume/* resumeRun */.Z)({ folder }, host);
            await (0,finish/* finishQueuedRun */.Y)(outcome, host.env);
            return outcome;
        });
        return progressOf(await resumed);
    },
});
const RUN_TOOLS = [runs_start, runs_status, list, pause, runs_resume];

;// CONCATENATED MODULE: ./src/mcp/server.ts







const INSTRUCTIONS = `loopseal runs coding agents in a loop until real checks pass.
To test your own edits, call check and scan. To hand a goal to a loop, call validate, then start_run, then run_status until the status is no longer "running", and leave the files alone meanwhile.
Only "verified" means done. A "parked" run waits for a person: show them the gate's question, and ask them to run \`loopseal resume --approve\`, or --reject.`;
/** Serves on stdio until the client leaves, then pauses the runs, so that they can be resumed. */
async function serve(project, signal) {
    const server = new mcp/* McpServer */._({ name: 'loopseal', version: generated_package/* VERSION */.xv }, { instructions: INSTRUCTIONS });
    const runs = new BackgroundRuns(project.env);
    for (const register of [...LOOPFILE_TOOLS, ...RUN_TOOLS, ...CHECK_TOOLS]) {
        register(server, { ...project, runs });
    }
    const clientLeft = new Promise((resolve) => {
        process.stdin.once('end', resolve);
        signal.addEventListener('abort', resolve);
    });
    await server.connect(new stdio/* StdioServerTransport */.S());
    await clientLeft;
    await runs.close();
    // Closing drops the calls in flight, and a client that only closed stdin still wants their answers.
    if (signal.aborted)
        await server.close();
}


/***/ }),

/***/ 58696:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ BoundedOutput)
/* harmony export */ });
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23377);

/** Keeps the beginning and the end of a stream of any length, in fixed memory. */
class BoundedOutput {
    head;
    ring;
    headLength = 0;
    ringWritten = 0;
    constructor(maxBytes) {
        this.head = Buffer.allocUnsafe(maxBytes >> 2);
        this.ring = Buffer.allocUnsafe(maxBytes - this.head.length);
    }
    push(chunk) {
        let offset = chunk.copy(this.head, this.headLength);
        this.headLength += offset;
        while (offset < chunk.length) {
            const copied = chunk.copy(this.ring, this.ringWritten % this.ring.length, offset);
            this.ringWritten += copied;
            offset += copied;
        }
    }
    get omittedBytes() {
        return Math.max(0, this.ringWritten - this.ring.length);
    }
    toString() {
        const head = this.head.subarray(0, this.headLength);
        if (this.omittedBytes === 0) {
            return Buffer.concat([head, this.ring.subarray(0, this.ringWritten)]).toString();
        }
        const oldest = this.ringWritten % this.ring.length;
        const tail = Buffer.concat([this.ring.subarray(oldest), this.ring.subarray(0, oldest)]);
        // The cuts fall between words, because half of a secret could not be recognised and redacted.
        const before = head.toString().replace(/(?<=\s)\S{0,512}$/, '');
        const after = tail.toString().replace(/^\S{0,512}(?=\s)/, '');
        return before + (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_0__/* .omission */ .qy)(this.omittedBytes) + after;
    }
}


/***/ }),

/***/ 26353:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Wj: () => (/* binding */ endRegisteredGroups),
/* harmony export */   fM: () => (/* binding */ registerGroup),
/* harmony export */   i8: () => (/* binding */ signalGroup)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72203);



function signalGroup(leader, signal) {
    try {
        process.kill(-leader, signal);
    }
    catch {
        // The group has ended already.
    }
}
/** Notes a process group on disk, so that it can be ended even if this process is killed. */
function registerGroup(registry, leader) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(registry, `${leader}-${(0,_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .startMark */ .O)(leader) ?? ''}`);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(registry, { recursive: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, '');
    return () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(file, { force: true });
}
/** Ends the groups that a killed process left running. */
function endRegisteredGroups(registry) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(registry, { recursive: true });
    for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(registry)) {
        const [pid, mark] = name.split('-');
        const leader = Number(pid);
        // A group outlives its leader, and its id is not reused while it has members.
        const current = (0,_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .startMark */ .O)(leader);
        if (leader > 1 && (current === undefined || current === mark))
            signalGroup(leader, 'SIGKILL');
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(registry, name), { force: true });
    }
}


/***/ }),

/***/ 72203:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ startMark)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);


/**
 * When a live process started, in a form that only serves for comparing: a pid alone may have been
 * reused. Undefined once the process has ended, even if nobody has reaped it.
 */
function startMark(pid) {
    const [state, mark] = process.platform === 'linux' ? fromProc(pid) : fromPs(pid);
    return state && !state.startsWith('Z') ? mark : undefined;
}
function fromProc(pid) {
    try {
        const stat = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(`/proc/${pid}/stat`, 'utf8');
        // The command's name may hold spaces, so fields are counted from the bracket that closes it.
        const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
        return [fields[0], fields[19]];
    }
    catch {
        return [];
    }
}
function fromPs(pid) {
    const { stdout } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('/bin/ps', ['-o', 'state=,lstart=', '-p', String(pid)], {
        encoding: 'utf8',
        env: { LC_ALL: 'C', TZ: 'UTC' },
    });
    const [state, ...started] = stdout.trim().split(/\W+/);
    return [state, started.join('')];
}


/***/ }),

/***/ 18626:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ LineSplitter)
/* harmony export */ });
const NEWLINE = 0x0a;
/** Turns chunks into lines. A line longer than `maxBytes` arrives in pieces, so memory is bounded. */
class LineSplitter {
    onLine;
    maxBytes;
    pending = [];
    pendingBytes = 0;
    constructor(onLine, maxBytes) {
        this.onLine = onLine;
        this.maxBytes = maxBytes;
    }
    push(chunk) {
        const end = chunk.lastIndexOf(NEWLINE);
        if (end >= 0) {
            this.pending.push(chunk.subarray(0, end));
            this.emit();
        }
        this.pending.push(chunk.subarray(end + 1));
        this.pendingBytes += chunk.length - end - 1;
        if (this.pendingBytes >= this.maxBytes)
            this.emit();
    }
    end() {
        if (this.pendingBytes > 0)
            this.emit();
    }
    emit() {
        const text = Buffer.concat(this.pending).toString();
        this.pending = [];
        this.pendingBytes = 0;
        for (const line of text.split('\n')) {
            this.onLine(line.endsWith('\r') ? line.slice(0, -1) : line);
        }
    }
}


/***/ }),

/***/ 25820:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cr: () => (/* binding */ exitedCleanly),
/* harmony export */   R3: () => (/* binding */ runProcess),
/* harmony export */   _o: () => (/* binding */ MAX_TIMER_MS),
/* harmony export */   wp: () => (/* binding */ inShell)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_system_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78710);
/* harmony import */ var _bounded_output_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58696);
/* harmony import */ var _groups_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26353);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18626);






const KEEP_BYTES = 1024 * 1024;
/** Between SIGTERM and SIGKILL. The Actions runner allows a cancelled step 7.5 seconds in all. */
const GRACE_MS = 2000;
/** How long to wait for a pipe that is held by a process outside the group. */
const DRAIN_MS = 1000;
/** Node fires a longer timer at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;
/** Runs a command in its own process group, which never outlives the call. */
async function runProcess(request) {
    const keepBytes = request.keepBytes ?? KEEP_BYTES;
    const kept = { stdout: new _bounded_output_js__WEBPACK_IMPORTED_MODULE_3__/* .BoundedOutput */ .l(keepBytes), stderr: new _bounded_output_js__WEBPACK_IMPORTED_MODULE_3__/* .BoundedOutput */ .l(keepBytes) };
    const output = new _bounded_output_js__WEBPACK_IMPORTED_MODULE_3__/* .BoundedOutput */ .l(keepBytes);
    const splitters = [];
    const ending = await supervise(request, (child) => {
        for (const stream of ['stdout', 'stderr']) {
            const { onLine } = request;
            const lines = onLine && new _lines_js__WEBPACK_IMPORTED_MODULE_5__/* .LineSplitter */ .g((line) => onLine(line, stream), keepBytes);
            if (lines)
                splitters.push(lines);
            child[stream].on('data', (chunk) => {
                kept[stream].push(chunk);
                output.push(chunk);
                lines?.push(chunk);
            });
        }
        // A child is free to exit without reading its input.
        child.stdin.on('error', () => undefined).end(request.stdin);
    });
    for (const lines of splitters)
        lines.end();
    return {
        ending,
        stdout: kept.stdout.toString(),
        stderr: kept.stderr.toString(),
        output: output.toString(),
        omittedBytes: output.omittedBytes,
    };
}
const exitedCleanly = (ending) => ending.kind === 'exited' && ending.code === 0;
/** The `command` and `args` that run a line of shell. */
function inShell(script) {
    return { command: '/bin/sh', args: ['-c', script] };
}
async function supervise(request, attach) {
    const { command, args, cwd, env, signal, registry } = request;
    if (signal?.aborted)
        return { kind: 'aborted' };
    let child;
    try {
        child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(command, args, { cwd, env, detached: true });
        if (child.pid === undefined)
            await (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(child, 'spawn');
    }
    catch (error) {
        return { kind: 'not-started', code: (0,_errors_system_js__WEBPACK_IMPORTED_MODULE_2__/* .errorCode */ .CA)(error), message: (0,_errors_system_js__WEBPACK_IMPORTED_MODULE_2__/* .errorMessage */ .gJ)(error) };
    }
    const leader = Number(child.pid);
    const timers = [];
    let forced;
    const stop = (ending) => {
        forced ??= ending;
        (0,_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .signalGroup */ .i8)(leader, 'SIGTERM');
        timers.push(setTimeout(() => (0,_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .signalGroup */ .i8)(leader, 'SIGKILL'), GRACE_MS));
    };
    const abort = () => stop({ kind: 'aborted' });
    const closed = (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(child, 'close');
    let unregister;
    try {
        if (registry)
            unregister = (0,_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .registerGroup */ .fM)(registry, leader);
        attach(child);
        signal?.addEventListener('abort', abort);
        const timeoutMs = Math.min(request.timeoutMs, MAX_TIMER_MS);
        timers.push(setTimeout(() => stop({ kind: 'timed-out' }), timeoutMs));
        const [code, killedBy] = (await (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(child, 'exit'));
        return (forced ?? (code === null ? { kind: 'killed', signal: killedBy } : { kind: 'exited', code }));
    }
    finally {
        timers.forEach(clearTimeout);
        signal?.removeEventListener('abort', abort);
        (0,_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .signalGroup */ .i8)(leader, 'SIGKILL');
        const drain = setTimeout(() => {
            child.stdout.destroy();
            child.stderr.destroy();
        }, DRAIN_MS);
        await closed;
        clearTimeout(drain);
        unregister?.();
    }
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

/***/ 24016:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ findRunHere)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _run_store_find_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22752);
/* harmony import */ var _folder_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85271);



/**
 * The run with that id, or else the latest run here. A queue's items count as here, although each
 * runs in a checkout of its own.
 */
function findRunHere(stateDir, cwd, runId) {
    const latest = runId === undefined ? latestRunHere(stateDir, cwd) : undefined;
    return latest ?? (0,_run_store_find_js__WEBPACK_IMPORTED_MODULE_1__/* .findRun */ .Lc)(stateDir, cwd, runId);
}
function latestRunHere(stateDir, cwd) {
    const items = _folder_js__WEBPACK_IMPORTED_MODULE_2__/* .QueueFolder */ .cZ.of(stateDir, cwd).items();
    return [...(0,_run_store_find_js__WEBPACK_IMPORTED_MODULE_1__/* .listRuns */ .v)(stateDir, cwd), ...items.flatMap((item) => (0,_folder_js__WEBPACK_IMPORTED_MODULE_2__/* .runOf */ .ng)(item.read()) ?? [])]
        .map((run) => ({ run, activeAt: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(run.ledgerFile).mtimeMs }))
        .sort((a, b) => b.activeAt - a.activeAt)[0]?.run;
}


/***/ }),

/***/ 98169:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ checkOnce),
  o: () => (/* binding */ testersOf)
});

// EXTERNAL MODULE: ./src/engine/context.ts
var context = __webpack_require__(86173);
// EXTERNAL MODULE: ./src/errors/refusal.ts
var refusal = __webpack_require__(15299);
// EXTERNAL MODULE: ./src/loopfile/graph.ts
var graph = __webpack_require__(65728);
// EXTERNAL MODULE: ./src/process/run-process.ts
var run_process = __webpack_require__(25820);
// EXTERNAL MODULE: ./src/scan/change.ts
var change = __webpack_require__(80689);
// EXTERNAL MODULE: ./src/testers/run-tester.ts + 5 modules
var run_tester = __webpack_require__(71090);
// EXTERNAL MODULE: ./src/workspace/temporary.ts
var temporary = __webpack_require__(50426);
// EXTERNAL MODULE: ./src/run/environments.ts
var environments = __webpack_require__(12923);
// EXTERNAL MODULE: ./src/run/guarding/recover.ts
var recover = __webpack_require__(83357);
// EXTERNAL MODULE: ./src/run/guarding/testing.ts
var testing = __webpack_require__(57117);
// EXTERNAL MODULE: ./src/files/paths.ts
var paths = __webpack_require__(97099);
// EXTERNAL MODULE: ./src/run/store/find.ts
var find = __webpack_require__(22752);
// EXTERNAL MODULE: ./src/run/store/read.ts + 3 modules
var read = __webpack_require__(70582);
// EXTERNAL MODULE: ./src/run/store/verdict-ledger.ts
var verdict_ledger = __webpack_require__(34822);
;// CONCATENATED MODULE: ./src/run/history/last-seal.ts




/** Whether `tree` is still what the last verified run of this loop sealed. */
async function lastSeal(stateDir, loop, workspace, tree) {
    for (const folder of (0,find/* listRuns */.v)(stateDir, workspace.cwd)) {
        const [view] = (0,read/* readableViews */.VU)([folder], () => undefined);
        if (view?.status !== 'verified' || view.rehearsal || view.name !== loop.name)
            continue;
        workspace.borrow(folder.gitDir);
        const ledgerFiles = (0,verdict_ledger/* verdictLedgerFiles */.w)(loop).map((file) => (0,paths/* fromRoot */.t)(file, workspace.prefix));
        const changed = (await workspace.changes(view.tree, tree))
            .map(({ path }) => path)
            .filter((path) => !ledgerFiles.includes(path));
        return { runId: folder.runId, tree: view.tree, holds: changed.length === 0, changed };
    }
    return null;
}

// EXTERNAL MODULE: ./src/run/preflight.ts
var preflight = __webpack_require__(72738);
// EXTERNAL MODULE: ./src/run/store/redact-prose.ts
var redact_prose = __webpack_require__(86392);
// EXTERNAL MODULE: ./src/run/store/folder.ts + 1 modules
var folder = __webpack_require__(30444);
;// CONCATENATED MODULE: ./src/run/check.ts















/** Runs a loop's testers once on the files as they are. It calls no agent and records nothing. */
async function checkOnce(request) {
    const { loop, cwd, env, omit = [] } = request;
    const { testers, gated } = testersOf(loop);
    if (testers.length === 0) {
        throw new refusal/* Refusal */.P('no-testers', `${loop.name} has no tester that can run without an agent or a gate. Add one, or use \`loopseal run\`.`);
    }
    (0,preflight/* checkTesters */.T9)(loop, cwd, env);
    const redact = (0,environments/* redactorFor */.sD)(loop, env);
    return (0,temporary/* withWorkspace */.A)({ cwd, env, omit: [...(0,verdict_ledger/* verdictLedgerFiles */.w)(loop), ...omit] }, async (workspace) => {
        (0,recover/* restoreMovedFiles */.P)((0,folder/* runsDir */.AM)(request.stateDir, cwd), workspace.root);
        const tree = await workspace.snapshot();
        const seal = await lastSeal(request.stateDir, loop, workspace, tree);
        const verdicts = [];
        for (const node of testers) {
            const judgement = await judge(request, workspace, node, tree);
            const verdict = (0,redact_prose/* redactProse */.H)((0,context/* verdictOf */.Vj)(node.id, { ...judgement, tree }), redact);
            verdicts.push(verdict);
            request.onVerdict?.(verdict);
        }
        const gaps = [
            ...verdicts.flatMap(({ node, gaps: named }) => named.map((gap) => ({ node, gap }))),
            ...gated.map(({ id }) => ({ node: id, gap: 'Not run: it waits behind a gate.' })),
        ];
        return {
            name: loop.name,
            status: verdicts.every(({ status }) => status === 'pass') ? 'pass' : 'fail',
            tree,
            verdicts,
            gaps,
            seal,
        };
    });
}
function testersOf(loop) {
    const { nodes } = loop;
    const behindGate = (0,testing/* behindGates */.PI)(loop);
    // A tester that expects a failure before the work is done has nothing to say about finished work.
    const testers = nodes
        .filter((node) => node.role === 'tester')
        .filter(({ id, expect }) => !expect.exit || (0,graph/* graphOf */.cQ)(nodes).get(id)?.final);
    return {
        testers: testers.filter(({ id }) => !behindGate.has(id)),
        gated: testers.filter(({ id }) => behindGate.has(id)),
    };
}
async function judge({ loop, env, base, signal = new AbortController().signal }, workspace, node, tree) {
    const { cwd, root, prefix } = workspace;
    if (node.scan) {
        const from = await (0,change/* startOfChange */.q)(workspace, base);
        const { runScanTester } = await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(2830), __webpack_require__.e(7387), __webpack_require__.e(4558), __webpack_require__.e(2607), __webpack_require__.e(5110)]).then(__webpack_require__.bind(__webpack_require__, 84947));
        return runScanTester({ workspace, from, to: tree, scan: node.scan });
    }
    const inTree = async (file) => (await workspace.read(tree, prefix + file)) !== undefined;
    const context = {
        cwd,
        root,
        env: (0,environments/* commandEnv */.zz)(loop, env, node.env),
        signal,
        runProcess: run_process/* runProcess */.R3,
        inTree,
        redact: (0,environments/* redactorFor */.sD)(loop, env),
    };
    return (await (0,run_tester/* runTester */.T)(node, context)).judgement;
}


/***/ }),

/***/ 74594:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ postAnswer),
/* harmony export */   r: () => (/* binding */ awaitAnswer)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _files_read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49823);
/* harmony import */ var _files_replace_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71091);





const POLL_MS = 200;
const answerFile = (folder, requestId) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder.dir, `answer-${requestId}.json`);
/** Answers a gate at which another process is waiting. */
function postAnswer(folder, requestId, answer) {
    (0,_files_replace_js__WEBPACK_IMPORTED_MODULE_4__/* .replaceFile */ .f)(answerFile(folder, requestId), JSON.stringify(answer));
}
/** Waits for `postAnswer`. One that was posted before the question was asked does not count. */
async function awaitAnswer(folder, requestId, signal) {
    const file = answerFile(folder, requestId);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(file, { force: true });
    while (!signal.aborted && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file))
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(POLL_MS);
    return (0,_files_read_js__WEBPACK_IMPORTED_MODULE_3__/* .readStored */ .C)(file);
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

/***/ 91001:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ startRun),
/* harmony export */   i: () => (/* binding */ describeStart)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _engine_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61599);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15299);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82420);
/* harmony import */ var _workspace_repository_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34969);
/* harmony import */ var _finish_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76181);
/* harmony import */ var _hold_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(93904);
/* harmony import */ var _preflight_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72738);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1573);
/* harmony import */ var _store_folder_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(30444);
/* harmony import */ var _store_locks_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(90231);











/** Starts a run and drives it to an ending. What stops it from starting is thrown, and leaves no run. */
async function startRun(request, host) {
    const { loop, cwd, omit } = request;
    const folder = _store_folder_js__WEBPACK_IMPORTED_MODULE_9__/* .RunFolder */ .E8.of(request.stateDir, cwd, request.runId ?? (0,_store_folder_js__WEBPACK_IMPORTED_MODULE_9__/* .newRunId */ .F$)());
    await (0,_preflight_js__WEBPACK_IMPORTED_MODULE_7__/* .preflight */ .Mz)(loop, cwd, host.env);
    return withNewLedger(folder, host.ledgerKey, (ledger) => (0,_hold_js__WEBPACK_IMPORTED_MODULE_6__/* .holdWorkspace */ .V)({ folder, loop, cwd, env: host.env, omit }, async (workspace) => {
        const prepared = await request.prepare?.(workspace, folder);
        const start = { ...(await describeStart(request, workspace, folder.runId)), ...prepared };
        const run = new _run_js__WEBPACK_IMPORTED_MODULE_8__/* .Run */ .K((0,_engine_state_js__WEBPACK_IMPORTED_MODULE_1__/* .initialState */ .ue)(start), ledger, { folder, workspace, host });
        run.record({ type: 'run-started', ...start });
        return (0,_finish_js__WEBPACK_IMPORTED_MODULE_5__/* .runToEnd */ .c)(run);
    }));
}
/** Holds a run's id for the length of `use`, and frees it again if nothing was recorded. */
async function withNewLedger(folder, key, use) {
    const release = (0,_store_locks_js__WEBPACK_IMPORTED_MODULE_10__/* .lockRun */ .x)(folder);
    let ledger;
    try {
        ledger = new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .Ledger */ .Oc(folder.ledgerFile, key);
        if (ledger.records.length > 0) {
            throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('run-exists', `There is already a run "${folder.runId}". Go on with \`loopseal resume ${folder.runId}\`, or choose another id.`);
        }
        // A run that was killed before its first event may have left half of one.
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder.gitDir, { recursive: true, force: true });
        return await use(ledger);
    }
    finally {
        release();
        if (ledger?.records.length === 0)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder.dir, { recursive: true, force: true });
    }
}
async function describeStart(request, workspace, runId) {
    const { loop, base, goal, title, earlierFindings } = request;
    const { repository, cwd, prefix } = workspace;
    const baseTree = await workspace.snapshot();
    let changeBase = baseTree;
    if (base !== undefined)
        changeBase = await (0,_workspace_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .forkPointTree */ .to)(repository, base);
    else if ((0,_engine_state_js__WEBPACK_IMPORTED_MODULE_1__/* .isReview */ .zN)(loop) && !(0,_engine_state_js__WEBPACK_IMPORTED_MODULE_1__/* .plansItself */ .OW)(loop))
        changeBase = await workspace.headTree();
    return { runId, loop, baseTree, changeBase, cwd, prefix, goal, title, earlierFindings };
}


/***/ }),

/***/ 15151:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Le: () => (/* binding */ READINESS),
/* harmony export */   Tm: () => (/* binding */ rank),
/* harmony export */   U$: () => (/* binding */ candidatesIn)
/* harmony export */ });
/* harmony import */ var _agents_cli_facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87140);
/* harmony import */ var _agents_cli_readiness_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61411);
/* harmony import */ var _agents_providers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97120);
/* harmony import */ var _process_which_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64848);
/* harmony import */ var _models_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(55375);





/** From best to worst. */
const READINESS = ['ready', 'needs a key', 'not installed', 'no key is set'];
const families = Object.keys(_models_js__WEBPACK_IMPORTED_MODULE_4__/* .FAMILIES */ .BU);
/** Every agent that `init` can write, with those that would work here first. Starts none of them. */
function candidatesIn(env) {
    const clis = Object.keys(_agents_cli_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .AGENT_CLIS */ .iU).flatMap((adapter) => {
        const own = _models_js__WEBPACK_IMPORTED_MODULE_4__/* .OWN_MODELS */ .wC[adapter]?.family;
        return (own ? [own] : families).map((family) => cliCandidate(adapter, family, env));
    });
    const builtins = families.map((family) => ({
        adapter: 'builtin',
        family,
        title: `The built-in agent, with ${_agents_providers_js__WEBPACK_IMPORTED_MODULE_2__/* .HOSTS */ .k[family].keyVariable}`,
        readiness: env[_agents_providers_js__WEBPACK_IMPORTED_MODULE_2__/* .HOSTS */ .k[family].keyVariable] ? 'ready' : 'no key is set',
    }));
    return [...clis, ...builtins].sort((a, b) => rank(a) - rank(b));
}
const rank = ({ readiness }) => READINESS.indexOf(readiness);
function cliCandidate(adapter, family, env) {
    const isOpencode = adapter === 'opencode';
    const facts = isOpencode ? (0,_agents_cli_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .opencodeFacts */ .tl)({ model: `${family}/` }) : _agents_cli_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .AGENT_CLIS */ .iU[adapter];
    const onceInstalled = (0,_agents_cli_readiness_js__WEBPACK_IMPORTED_MODULE_1__/* .mayHaveCredentials */ .qR)(facts, env) ? 'ready' : 'needs a key';
    return {
        adapter,
        family,
        title: isOpencode ? `${facts.title}, with ${family} models` : facts.title,
        readiness: (0,_process_which_js__WEBPACK_IMPORTED_MODULE_3__/* .which */ .K)(facts.binary, env) ? onceInstalled : 'not installed',
    };
}


/***/ }),

/***/ 1548:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DT: () => (/* binding */ reviewerFor),
/* harmony export */   FH: () => (/* binding */ choiceOf),
/* harmony export */   Ii: () => (/* binding */ chooseAgents),
/* harmony export */   N8: () => (/* binding */ parseAgent),
/* harmony export */   RH: () => (/* binding */ candidateOf)
/* harmony export */ });
/* harmony import */ var _agents_cli_facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87140);
/* harmony import */ var _agents_providers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97120);
/* harmony import */ var _agents_table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93690);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15299);
/* harmony import */ var _loopfile_document_problem_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(55595);
/* harmony import */ var _models_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(55375);
/* harmony import */ var _candidates_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(15151);







/** Chooses each of a template's agents, by its name: `worker`, `planner` or `reviewer`. */
function chooseAgents(names, requests, env) {
    const candidates = (0,_candidates_js__WEBPACK_IMPORTED_MODULE_6__/* .candidatesIn */ .U$)(env);
    const requested = (name, tier) => requests[name] === undefined ? undefined : parseAgent(requests[name], tier, candidates);
    const [best = {}] = candidates.map((candidate) => choiceOf(candidate, 'medium'));
    const worker = requested('worker', 'medium') ?? best;
    const planner = requested('planner', 'strong') ?? atTier(worker, 'strong', candidates);
    let reviewer = requested('reviewer', 'medium');
    if (names.includes('worker')) {
        // A model should not review its own work, so one that would gets its stronger tier.
        if (reviewer?.model === worker.model)
            reviewer = requested('reviewer', 'strong');
        reviewer ??= reviewerFor(worker, candidates);
    }
    const chosen = { planner, reviewer };
    return Object.fromEntries(names.map((name) => [name, chosen[name] ?? worker]));
}
/** Another maker's model, if one is as ready as the worker. Otherwise, another of the same maker's. */
function reviewerFor(worker, candidates) {
    const own = candidateOf(worker, candidates);
    if (!own)
        return worker;
    const worstRank = Math.min((0,_candidates_js__WEBPACK_IMPORTED_MODULE_6__/* .rank */ .Tm)(own), _candidates_js__WEBPACK_IMPORTED_MODULE_6__/* .READINESS */ .Le.indexOf('needs a key'));
    const other = candidates.find((candidate) => candidate.family !== own.family && (0,_candidates_js__WEBPACK_IMPORTED_MODULE_6__/* .rank */ .Tm)(candidate) <= worstRank);
    if (other)
        return choiceOf(other, 'medium');
    const strong = choiceOf(own, 'strong');
    return strong.model === worker.model ? choiceOf(own, 'medium') : strong;
}
function choiceOf({ adapter, family }, tier) {
    return { adapter, model: (0,_models_js__WEBPACK_IMPORTED_MODULE_5__/* .modelsOf */ .Wh)(adapter, family)?.[tier], command: undefined };
}
/** Nothing for an agent that has no tiers, such as a script or another host's model. */
function candidateOf({ adapter, model }, candidates) {
    const family = (adapter && _models_js__WEBPACK_IMPORTED_MODULE_5__/* .OWN_MODELS */ .wC[adapter]?.family) ?? (0,_agents_providers_js__WEBPACK_IMPORTED_MODULE_1__/* .splitModel */ .I)(model ?? '').host;
    return candidates.find((candidate) => candidate.adapter === adapter && (!model || candidate.family === family));
}
function atTier(agent, tier, candidates) {
    const candidate = candidateOf(agent, candidates);
    return candidate ? choiceOf(candidate, tier) : agent;
}
/** @param defaultTier For an adapter that is named alone. */
function parseAgent(typed, defaultTier, candidates) {
    const [name = '', ...rest] = typed.split(':');
    const adapter = adapterNamed(name.trim());
    const detail = rest.join(':').trim() || undefined;
    const bare = { adapter, model: undefined, command: undefined };
    if (adapter === 'shell') {
        return { ...bare, command: detail ?? refuseIncomplete(name, 'shell:./agent.sh') };
    }
    if (detail && !(0,_models_js__WEBPACK_IMPORTED_MODULE_5__/* .isTier */ .zl)(detail))
        return { ...bare, model: detail };
    if (adapter === 'ollama')
        return refuseIncomplete(name, 'ollama:qwen3-coder');
    return atTier(bare, detail && (0,_models_js__WEBPACK_IMPORTED_MODULE_5__/* .isTier */ .zl)(detail) ? detail : defaultTier, candidates);
}
function adapterNamed(name) {
    // People type `claude` for `claude-code`.
    const [adapter = name] = Object.entries(_agents_cli_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .AGENT_CLIS */ .iU).find(([, { binary }]) => binary === name) ?? [];
    if (Object.hasOwn(_agents_table_js__WEBPACK_IMPORTED_MODULE_2__/* .ADAPTERS */ .R, adapter))
        return adapter;
    throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P('unknown-agent', `There is no agent "${name}". ${(0,_loopfile_document_problem_js__WEBPACK_IMPORTED_MODULE_4__/* .suggestion */ .h)(name, Object.keys(_agents_table_js__WEBPACK_IMPORTED_MODULE_2__/* .ADAPTERS */ .R))}`);
}
function refuseIncomplete(name, example) {
    throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P('usage', `The agent ${name} must be told what to run. Write it as '${example}'.`);
}


/***/ }),

/***/ 55375:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BU: () => (/* binding */ FAMILIES),
/* harmony export */   Wh: () => (/* binding */ modelsOf),
/* harmony export */   iB: () => (/* binding */ TIERS),
/* harmony export */   wC: () => (/* binding */ OWN_MODELS),
/* harmony export */   zl: () => (/* binding */ isTier)
/* harmony export */ });
const TIERS = ['strong', 'medium', 'cheap'];
const FAMILIES = {
    anthropic: { strong: 'claude-opus-5-5', medium: 'claude-sonnet-5-5', cheap: 'claude-haiku-5-5' },
    openai: { strong: 'gpt-6-astra', medium: 'gpt-6.1-sol', cheap: 'gpt-6-luna' },
    google: {
        strong: 'gemini-3.1-pro-preview',
        medium: 'gemini-3.8-flash',
        cheap: 'gemini-3.5-flash-lite',
    },
};
/** Adapters that are tied to one maker. Claude Code's aliases follow its newest models. */
const OWN_MODELS = {
    'claude-code': {
        family: 'anthropic',
        models: { strong: 'opus', medium: 'sonnet', cheap: 'haiku' },
    },
    codex: { family: 'openai', models: FAMILIES.openai },
    gemini: { family: 'google', models: FAMILIES.google },
    // Its models depend on the subscription, so it keeps its own default.
    'copilot-cli': { family: 'openai' },
};
const isTier = (word) => TIERS.some((tier) => tier === word);
/** The tiers of an adapter. One that serves many makers gets the models of `family`. */
function modelsOf(adapter, family) {
    if (adapter !== 'builtin' && adapter !== 'opencode')
        return OWN_MODELS[adapter]?.models;
    const { strong, medium, cheap } = FAMILIES[family];
    return {
        strong: `${family}/${strong}`,
        medium: `${family}/${medium}`,
        cheap: `${family}/${cheap}`,
    };
}


/***/ }),

/***/ 28557:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VE: () => (/* binding */ DEFAULT_TEMPLATE),
/* harmony export */   _4: () => (/* binding */ findTemplate),
/* harmony export */   eG: () => (/* binding */ listTemplates),
/* harmony export */   pU: () => (/* binding */ SPEC_TEMPLATE)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15299);
/* harmony import */ var _generated_templates_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29966);
/* harmony import */ var _loopfile_document_problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55595);




const DEFAULT_TEMPLATE = 'fix-tests';
const SPEC_TEMPLATE = 'implement-spec';
function listTemplates() {
    return Object.entries(_generated_templates_js__WEBPACK_IMPORTED_MODULE_2__/* .LOOP_FILES */ .xx)
        .filter(([file]) => !file.endsWith('.queue.yaml'))
        .map(([, text]) => {
        const { name, description } = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text);
        const note = text.slice(0, text.indexOf('\nname:')).replace(/^# /gm, '');
        return { name, summary: description, note, text, queue: _generated_templates_js__WEBPACK_IMPORTED_MODULE_2__/* .LOOP_FILES */ .xx[`${name}.queue.yaml`] };
    });
}
function findTemplate(name) {
    const templates = listTemplates();
    const found = templates.find((template) => template.name === name);
    if (found)
        return found;
    const names = templates.map((template) => template.name);
    throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P('unknown-template', `There is no template "${name}". ${(0,_loopfile_document_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .suggestion */ .h)(name, names)} \`loopseal templates\` describes them all.`);
}


/***/ }),

/***/ 48154:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fd: () => (/* binding */ withChoices),
/* harmony export */   SU: () => (/* binding */ replaceCommand),
/* harmony export */   aL: () => (/* binding */ editYaml),
/* harmony export */   sF: () => (/* binding */ choicesIn)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38815);
/* harmony import */ var _loopfile_document_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66501);
/* harmony import */ var _loopfile_written_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1039);
// The few things in a loopfile that `init` asks about: read from its text, and written back into
// it with the comments and everything else left as they were.




const AS_LOOPFILES_ARE_READ = { merge: true, uniqueKeys: false };
/** @param text A valid YAML loopfile. */
function choicesIn(text) {
    // Every value is read as text, since `run: true` is a command.
    const written = (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .qg)((0,_loopfile_document_text_js__WEBPACK_IMPORTED_MODULE_2__/* .cleanText */ .X5)(text), {
        ...AS_LOOPFILES_ARE_READ,
        schema: 'failsafe',
    });
    const { name = '', goal = '', setup, rails } = written;
    const agents = (0,_loopfile_written_js__WEBPACK_IMPORTED_MODULE_3__/* .entriesOf */ .Mc)(written.agents).map(([id, { adapter, model, command }]) => [id, { adapter, model, command }]);
    return {
        name,
        goal,
        test: testCommandOf(written),
        setup: typeof setup === 'object' ? setup.run : setup,
        agents: Object.fromEntries(agents),
        maxIterations: Number(rails?.max_iterations),
        maxCostUsd: Number(rails?.max_cost_usd),
    };
}
/** That of the node `test`, or else of the first tester that does more than look for a file. */
function testCommandOf({ graph }) {
    const commands = (0,_loopfile_written_js__WEBPACK_IMPORTED_MODULE_3__/* .entriesOf */ .Mc)(graph).flatMap(([, { run }]) => run ?? []);
    return graph?.test?.run ?? commands.find((run) => !/^test -/.test(run));
}
function withChoices(text, next) {
    const current = choicesIn(text);
    if ((0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(current, next))
        return text;
    return editYaml(text, (document) => {
        const set = (path, key) => {
            if (next[key] !== current[key])
                setUnshared(document, path, next[key]);
        };
        set(['name'], 'name');
        set(['goal'], 'goal');
        set(['rails', 'max_iterations'], 'maxIterations');
        set(['rails', 'max_cost_usd'], 'maxCostUsd');
        if (current.test && next.test)
            replaceCommand(document, current.test, next.test);
        if (next.setup !== current.setup)
            setSetup(document, next.setup);
        for (const [id, agent] of Object.entries(next.agents)) {
            if (!(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(agent, current.agents[id]))
                setAgent(document, id, agent);
        }
    });
}
function editYaml(text, edit) {
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .parseDocument */ .Tp)((0,_loopfile_document_text_js__WEBPACK_IMPORTED_MODULE_2__/* .cleanText */ .X5)(text), AS_LOOPFILES_ARE_READ);
    edit(document);
    (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .visit */ .YR)(document, {
        // A value keeps the style of the one it replaced, which may not suit several lines.
        Scalar(_, scalar) {
            if (scalar.type === 'PLAIN' && String(scalar.value).includes('\n'))
                scalar.type = undefined;
        },
        // As people write them: `{ a: b }`, but `[a, b]`.
        Seq(_, list) {
            if (!list.flow)
                return;
            const write = list.toString.bind(list);
            list.toString = (...args) => write(...args).replace(/^\[ (.*) \]$/, '[$1]');
        },
    });
    return document.toString({ lineWidth: 0, singleQuote: true });
}
function replaceCommand(document, from, to) {
    (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .visit */ .YR)(document, {
        Pair(_, { key, value }) {
            const isCommand = (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isScalar */ .jn)(key) && key.value === 'run';
            if (isCommand && (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isScalar */ .jn)(value) && String(value.value) === from)
                value.value = to;
        },
    });
}
/** A map that was only an alias becomes one of its own, so that what shared it does not change. */
function setUnshared(document, path, value) {
    const [top = ''] = path;
    if (path.length > 1 && !(0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isMap */ .jh)(document.get(top))) {
        document.set(top, document.createNode(document.toJS()[top]));
    }
    document.setIn(path, value);
}
function setSetup(document, setup) {
    if (!setup)
        document.delete('setup');
    else if ((0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isMap */ .jh)(document.get('setup')))
        document.setIn(['setup', 'run'], setup);
    else if (document.has('setup'))
        document.set('setup', setup);
    else {
        const { items } = document.contents;
        const goal = items.findIndex(({ key }) => (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isScalar */ .jn)(key) && key.value === 'goal');
        items.splice(goal + 1, 0, document.createPair('setup', setup));
    }
}
function setAgent(document, id, choice) {
    const { agents } = document.toJS();
    const agent = document.createNode({ ...agents?.[id], ...choice }, { flow: true });
    const written = document.getIn(['agents', id]);
    if ((0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isMap */ .jh)(written))
        written.items = agent.items;
    else
        setUnshared(document, ['agents', id], agent);
}


/***/ }),

/***/ 99329:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ fittedChoices),
/* harmony export */   w: () => (/* binding */ fitTemplate)
/* harmony export */ });
/* harmony import */ var _agents_choose_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1548);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29467);
/* harmony import */ var _choices_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48154);



/** A template's choices, with this project's commands and this machine's agents. */
function fittedChoices(text, { cwd, env }, requests = {}) {
    const choices = (0,_choices_js__WEBPACK_IMPORTED_MODULE_2__/* .choicesIn */ .sF)(text);
    return {
        ...choices,
        ...(choices.test === undefined ? {} : (0,_project_js__WEBPACK_IMPORTED_MODULE_1__/* .detectCommands */ ._)(cwd)),
        agents: (0,_agents_choose_js__WEBPACK_IMPORTED_MODULE_0__/* .chooseAgents */ .Ii)(Object.keys(choices.agents), requests, env),
    };
}
/** The loopfile that `init --yes` would make of a template's text. */
function fitTemplate(text, surroundings) {
    return (0,_choices_js__WEBPACK_IMPORTED_MODULE_2__/* .withChoices */ .Fd)(text, fittedChoices(text, surroundings));
}


/***/ }),

/***/ 80689:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ treesAroundPatch),
/* harmony export */   q: () => (/* binding */ startOfChange)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15299);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23377);
/* harmony import */ var _values_lists_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57327);
/* harmony import */ var _workspace_repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34969);





/** As in `--- a/src/cart.ts`. A plain `diff -u` writes no such prefix. */
const PREFIXED_PATHS = /^(---|\+\+\+) "?[ab]\/|^diff --git \w\//m;
/** Where HEAD left `base`, or else HEAD. Without a commit, everything is new. */
async function startOfChange(workspace, base) {
    const { repository } = workspace;
    if (base !== undefined)
        return (0,_workspace_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .forkPointTree */ .to)(repository, base);
    return (repository && (await (0,_workspace_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .treeOf */ .g7)(repository, 'HEAD'))) ?? workspace.emptyTree();
}
/** The trees before and after a patch, which `current` may hold already or not yet. No file is touched. */
async function treesAroundPatch(trees, current, patch) {
    const text = new TextDecoder().decode(patch);
    if (text.trim() === '')
        return { from: current, to: current };
    const git = trees.git.with({ GIT_INDEX_FILE: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(trees.gitDir, 'index-patch') });
    await git.run(['read-tree', current]);
    const strip = PREFIXED_PATHS.test(text) ? '-p1' : '-p0';
    const args = ['apply', '--cached', '--unidiff-zero', '--recount', '--ignore-whitespace', strip];
    let problem = '';
    // Adding lines can fit where they already stand, so the direction that removes more goes first.
    const mostlyAdds = (await netLinesAdded(git, args, patch)) >= 0;
    for (const isApplied of [mostlyAdds, !mostlyAdds]) {
        const { code, stderr } = await git.run([...args, ...(isApplied ? ['-R'] : [])], {
            input: patch,
            allow: [1, 128],
        });
        problem = (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(stderr.replace(/^error: /gm, ''));
        if (code !== 0)
            continue;
        const other = await git.text(['write-tree']);
        return isApplied ? { from: other, to: current } : { from: current, to: other };
    }
    throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P('bad-diff', `The diff fits the files neither as applied nor as still to apply (${problem}). Give a unified diff, as \`git diff\` writes it, and check out the commit that it is for.`);
}
async function netLinesAdded(git, apply, patch) {
    const counts = await git.text([...apply, '--numstat'], { input: patch, allow: [1, 128] });
    const rows = [...counts.matchAll(/^(\d+)\t(\d+)\t/gm)];
    return (0,_values_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .sumOf */ .X)(rows, ([, added, removed]) => Number(added) - Number(removed));
}


/***/ }),

/***/ 10684:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ CHECK_NAMES)
/* harmony export */ });
const CHECK_NAMES = [
    'syntax',
    'secrets',
    'imports',
    'deletions',
    'errors',
    'complexity',
    'cycles',
    'duplicates',
    'naming',
    'patterns',
];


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

/***/ 98488:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BC: () => (/* binding */ shortHash),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   dR: () => (/* binding */ usd),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   pg: () => (/* binding */ shortList)
/* harmony export */ });
function usd(amount) {
    return `$${amount.toFixed(amount > 0 && amount < 0.01 ? 4 : 2)}`;
}
function duration(ms) {
    if (ms < 1000)
        return `${Math.round(ms)}ms`;
    if (ms < 60_000)
        return `${(ms / 1000).toFixed(1)}s`;
    const minutes = Math.floor(ms / 60_000);
    if (minutes < 60)
        return `${minutes}m ${Math.floor(ms / 1000) % 60}s`;
    return `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
}
function plural(count, noun, nouns = `${noun}s`) {
    return `${count} ${count === 1 ? noun : nouns}`;
}
/** `a, b, c and 4 more`, on one line even if a file's name has a line break in it. */
function shortList(items, max = 8) {
    const shown = items.slice(0, max).join(', ').replaceAll('\n', '\\n');
    return items.length > max ? `${shown} and ${items.length - max} more` : shown;
}
const shortHash = (hash) => hash.slice(0, 12);


/***/ }),

/***/ 86590:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DV: () => (/* binding */ codeBlock),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   e5: () => (/* binding */ bullets),
/* harmony export */   mG: () => (/* binding */ inline),
/* harmony export */   qN: () => (/* binding */ paragraphs),
/* harmony export */   tp: () => (/* binding */ table)
/* harmony export */ });
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60287);
/* harmony import */ var _truncate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23377);
// Puts untrusted text into GitHub-flavoured Markdown so that it stays text.


/** Invisible. GitHub finds mentions and references after rendering, where no escape is left. */
const WORD_JOINER = '\u2060';
const ENTITIES = { '<': '&lt;', '>': '&gt;', '&': '&amp;', '`': '&#96;' };
/** One line that mentions nobody, links nowhere and formats nothing but its own `code spans`. */
function inline(text, maxLength = 300) {
    return (0,_truncate_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)((0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .w)(text), maxLength)
        .split(/((?<!`)`[^`|]+`(?!`))/)
        .map((part, index) => (index % 2 === 1 ? part : escape(part)))
        .join('');
}
function escape(text) {
    return text
        .replace(/[\\*[\]|~]|(?<![a-z\d])_|_(?![a-z\d])|:(?=\/\/)|(?<=www)\.|\$(?!\d)/gi, '\\$&')
        .replace(/^[#+=-]|(?<=^\d+)[.)](?= |$)/, '\\$&')
        .replace(/@|#(?=\d)|\bGH-(?=\d)/gi, `$&${WORD_JOINER}`)
        .replace(/[<>&`]/g, (character) => ENTITIES[character] ?? '');
}
/** A name or a path as a code span, which is also safe in a table's cell. */
function code(text) {
    const line = (0,_truncate_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)((0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .w)(text), 200).replaceAll('`', 'ˋ').replaceAll('|', '∣');
    return `\`${line || ' '}\``;
}
/** A fenced block of about `maxBytes` at most, which the text cannot close. */
function codeBlock(text, maxBytes, language = 'text') {
    // GitHub's parser stops counting a fence at 255 backticks, so long runs are broken up.
    const broken = (0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .w)(text).replace(/`{20}(?=`)/g, `$&${WORD_JOINER}`);
    const body = (0,_truncate_js__WEBPACK_IMPORTED_MODULE_1__/* .truncate */ .xv)(broken.trimEnd(), maxBytes);
    const longest = (body.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
    const fence = '`'.repeat(longest + 1);
    return `${fence}${language}\n${body}\n${fence}`;
}
/** @param title Trusted HTML. */
function folded(title, body) {
    return `<details>\n<summary>${title}</summary>\n\n${body}\n\n</details>`;
}
function table(header, rows) {
    const lines = [header, header.map(() => '---'), ...rows];
    return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
/** A list of the first `max` items, which says how many more there are. */
function bullets(items, max = 20) {
    const more = items.length > max ? [`… and ${items.length - max} more`] : [];
    return [...items.slice(0, max), ...more].map((item) => `- ${item}`).join('\n');
}
const paragraphs = (...parts) => parts.filter(Boolean).join('\n\n');


/***/ }),

/***/ 23377:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   qy: () => (/* binding */ omission),
/* harmony export */   xv: () => (/* binding */ truncate)
/* harmony export */ });
const encoder = new TextEncoder();
const decoder = new TextDecoder();
const isContinuation = (byte) => ((byte ?? 0) & 0xc0) === 0x80;
const omission = (bytes) => `\n[… ${bytes} bytes left out …]\n`;
/**
 * Cuts the middle out of `text`, so that it fits `maxBytes` of UTF-8 together with the note that
 * says how much is missing. `headShare` is the part of the room that goes to the beginning.
 */
function truncate(text, maxBytes, headShare = 0.5) {
    const bytes = encoder.encode(text);
    if (bytes.length <= maxBytes)
        return text;
    const room = Math.max(0, maxBytes - encoder.encode(omission(bytes.length)).length);
    let headEnd = Math.floor(room * headShare);
    let tailStart = bytes.length - (room - headEnd);
    while (isContinuation(bytes[headEnd]))
        headEnd--;
    while (isContinuation(bytes[tailStart]))
        tailStart++;
    const [head, tail] = [bytes.subarray(0, headEnd), bytes.subarray(tailStart)];
    return decoder.decode(head) + omission(tailStart - headEnd) + decoder.decode(tail);
}
/** The text on one line of at most `maxLength` characters. */
function oneLine(text, maxLength = 200) {
    const line = text.replace(/\s+/g, ' ').trim();
    if (line.length <= maxLength)
        return line;
    return `${line.slice(0, maxLength - 1).replace(/[\ud800-\udbff]$/, '')}…`;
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

/***/ 56261:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _L: () => (/* binding */ SECOND_MS),
/* harmony export */   iQ: () => (/* binding */ HOUR_MS),
/* harmony export */   kg: () => (/* binding */ MINUTE_MS),
/* harmony export */   sO: () => (/* binding */ DAY_MS)
/* harmony export */ });
const SECOND_MS = 1000;
const MINUTE_MS = 60 * SECOND_MS;
const HOUR_MS = 60 * MINUTE_MS;
const DAY_MS = 24 * HOUR_MS;


/***/ }),

/***/ 50426:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ withWorkspace)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10489);




/** Opens a workspace for one command that keeps no snapshots. */
async function withWorkspace(options, use) {
    const gitDir = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'loopseal-'));
    try {
        return await use(await _workspace_js__WEBPACK_IMPORTED_MODULE_3__/* .Workspace */ .a.open({ ...options, gitDir }));
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(gitDir, { recursive: true, force: true });
    }
}


/***/ })

};
