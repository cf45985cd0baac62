export const id = 8477;
export const ids = [8477];
export const modules = {

/***/ 61411:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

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

/***/ 43568:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ dollarsOf),
/* harmony export */   P: () => (/* binding */ reservationSpend)
/* harmony export */ });
const dollarsOf = (spend) => spend.costUsd + spend.estimatedCostUsd;
/** The charge for a call that may have reached a model but reported nothing. */
function reservationSpend({ agent, reservationUsd }) {
    return { agent, costUsd: 0, estimatedCostUsd: reservationUsd, inputTokens: 0, outputTokens: 0 };
}


/***/ }),

/***/ 59605:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ jobKey)
/* harmony export */ });
const jobKey = (job) => ('node' in job ? job.node : `(${job.kind})`);


/***/ }),

/***/ 61173:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ feedbackOf)
/* harmony export */ });
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23377);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6559);


const FEEDBACK_BYTES = 6000;
function feedbackOf(from, { evidence, findings }) {
    const isSaid = ({ title, message }) => evidence.includes(title ?? message);
    const unsaid = findings.filter((finding) => !isSaid(finding)).map(_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .describeFinding */ .jb);
    return { from, text: (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)([evidence, ...unsaid].join('\n'), FEEDBACK_BYTES, 0.7) };
}


/***/ }),

/***/ 6559:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bF: () => (/* binding */ passed),
/* harmony export */   gz: () => (/* binding */ failed),
/* harmony export */   jb: () => (/* binding */ describeFinding),
/* harmony export */   sb: () => (/* binding */ errored)
/* harmony export */ });
const passed = (evidence, gaps = []) => ({
    status: 'pass',
    evidence,
    gaps,
    findings: [],
});
const failed = (evidence, findings = []) => ({
    status: 'fail',
    evidence,
    gaps: [],
    findings,
});
const errored = (evidence) => ({
    status: 'error',
    evidence,
    gaps: [],
    findings: [],
});
function describeFinding({ severity, path, line, message }) {
    const place = path === undefined ? '' : `${path}${line === undefined ? '' : `:${line}`} `;
    return `[${severity}] ${place}${message}`;
}


/***/ }),

/***/ 65728:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   Dj: () => (/* binding */ withDownstream),
/* harmony export */   Sq: () => (/* binding */ withUpstream),
/* harmony export */   cQ: () => (/* binding */ graphOf),
/* harmony export */   u_: () => (/* binding */ gateAfter)
/* harmony export */ });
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
const unique = (ids) => [...new Set(ids)];
function analyse(nodes) {
    const graph = new Map();
    /** Each of `ids`, or in place of a check, what that follows. */
    const throughChecks = (ids) => unique(ids.flatMap((id) => ((0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .isCheck */ .ne)(placeOf(graph, id).node) ? placeOf(graph, id).follows : id)));
    /** For each node, the nearest executors and planners at or before it. */
    const authors = new Map();
    for (const node of nodes) {
        const before = node.after.map((id) => placeOf(graph, id));
        for (const place of before)
            place.followers.push(node.id);
        const isAuthor = node.role === 'executor' || node.role === 'planner';
        authors.set(node.id, isAuthor ? [node.id] : unique(node.after.flatMap((id) => authors.get(id) ?? [])));
        graph.set(node.id, {
            node,
            wave: Math.max(-1, ...before.map((place) => place.wave)) + 1,
            followers: [],
            follows: throughChecks(node.after),
            concerns: [],
            checksPlan: false,
            final: false,
            writes: node.role === 'executor',
        });
    }
    const executors = nodes.filter((node) => node.role === 'executor').map((node) => node.id);
    const beforeWork = withUpstream(graph, executors);
    const afterWork = withDownstream(graph, executors);
    const beforeCheck = withUpstream(graph, nodes.filter(_node_js__WEBPACK_IMPORTED_MODULE_0__/* .isCheck */ .ne).map((node) => node.id));
    const lastExecutors = executors.filter((id) => !placeOf(graph, id).followers.some((next) => beforeWork.has(next)));
    const isPlanner = (id) => placeOf(graph, id).node.role === 'planner';
    for (const place of graph.values()) {
        const { node } = place;
        if (node.role === 'synthesizer')
            place.writes = beforeCheck.has(node.id);
        if (!(0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .isCheck */ .ne)(node))
            continue;
        const subjects = (0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .isReviewer */ .qn)(node) && node.of.length > 0
            ? throughChecks(node.of)
            : (authors.get(node.id) ?? []);
        // A plan may rest on earlier work, such as a survey, and still come before the work it plans.
        const beforePlannedWork = !afterWork.has(node.id) || (beforeWork.has(node.id) && place.follows.every(isPlanner));
        const onPlan = beforePlannedWork && subjects.some(isPlanner);
        // A tester beside the work has nothing to say about the plan that it happens to follow.
        place.checksPlan = onPlan && (node.role !== 'tester' || beforeWork.has(node.id));
        place.final = !beforeWork.has(node.id) && !(place.checksPlan && (0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .isReviewer */ .qn)(node));
        const besideWork = place.final && !place.checksPlan && !afterWork.has(node.id);
        place.concerns = besideWork ? lastExecutors : subjects;
    }
    return graph;
}


/***/ }),

/***/ 96624:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AN: () => (/* binding */ inputText),
/* harmony export */   GS: () => (/* binding */ fill),
/* harmony export */   LO: () => (/* binding */ inputVariable),
/* harmony export */   Qf: () => (/* binding */ placeholdersIn),
/* harmony export */   e8: () => (/* binding */ fillNode)
/* harmony export */ });
const PLACEHOLDER = /\{\{\s*inputs\.([\w-]+)\s*\}\}/g;
function placeholdersIn(text = '') {
    return [...text.matchAll(PLACEHOLDER)].map(([, name = '']) => name);
}
/** An input's value as a prompt or a command gets it. */
const inputText = (value) => typeof value === 'string' ? value : JSON.stringify(value);
/** The variable in which commands get an input. */
const inputVariable = (name) => `LOOPSEAL_INPUT_${name.toUpperCase().replaceAll('-', '_')}`;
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
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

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

/***/ 99795:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  X: () => (/* reexport */ planOf),
  E: () => (/* reexport */ renderPlan)
});

// EXTERNAL MODULE: ./src/loopfile/graph.ts
var loopfile_graph = __webpack_require__(65728);
// EXTERNAL MODULE: ./src/loopfile/node.ts
var loopfile_node = __webpack_require__(73826);
;// CONCATENATED MODULE: ./src/loopfile/plan/analyse.ts


const rounded = (value) => Math.round(value * 100) / 100;
function planOf(loop) {
    const graph = (0,loopfile_graph/* graphOf */.cQ)(loop.nodes);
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
            const served = loop.nodes.filter((node) => (0,loopfile_node/* callsAgent */.H4)(node) && node.agent === name);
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
    const agent = (0,loopfile_node/* callsAgent */.H4)(node) ? node.agent : undefined;
    return { id, role, after, agent, run, final: (0,loopfile_graph/* placeOf */.$t)(graph, id).final };
}
function criticalPath(graph, waves) {
    const path = [];
    let id = waves.at(-1)?.[0];
    while (id !== undefined) {
        path.push(id);
        const { node, wave } = (0,loopfile_graph/* placeOf */.$t)(graph, id);
        id = node.after.find((earlier) => (0,loopfile_graph/* placeOf */.$t)(graph, earlier).wave === wave - 1);
    }
    return path.reverse();
}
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
    const before = reach(ids, (id) => (0,loopfile_graph/* placeOf */.$t)(graph, id).node.after);
    const after = reach(ids.toReversed(), (id) => (0,loopfile_graph/* placeOf */.$t)(graph, id).followers);
    const everyone = (1n << BigInt(sharing.length)) - 1n;
    return sharing.filter((id) => ((before.get(id) ?? 0n) | (after.get(id) ?? 0n)) !== everyone);
}

// EXTERNAL MODULE: ./src/text/format.ts
var format = __webpack_require__(98488);
// EXTERNAL MODULE: ./src/text/truncate.ts
var truncate = __webpack_require__(23377);
;// CONCATENATED MODULE: ./src/loopfile/plan/render.ts


function renderPlan(plan) {
    const title = `${(0,truncate/* oneLine */.TN)(plan.name)}: ${(0,truncate/* oneLine */.TN)(plan.goal, 160)}`;
    const blocks = [[title], aligned(waveRows(plan)), aligned(factRows(plan)), notes(plan)];
    return blocks.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n');
}
function waveRows({ waves, nodes }) {
    const details = new Map(nodes.map(({ id, role, agent, run }) => [id, [role, (0,truncate/* oneLine */.TN)(agent ?? run ?? '', 60)]]));
    return waves.flatMap((ids, wave) => ids.map((id, index) => [index === 0 ? `Wave ${wave + 1}` : '', id, ...(details.get(id) ?? [])]));
}
function factRows(plan) {
    const finals = plan.nodes.filter(({ final }) => final).map(({ id }) => id);
    const checks = plan.generators.length > 0 ? 'the final checks' : (0,format/* shortList */.pg)(finals);
    const ceiling = `${plan.speedupCeiling}×, with each node as one step (concurrency ${plan.concurrency})`;
    return [
        ['Critical path', plan.criticalPath.join(' → ')],
        ['Parallel fraction', `${Math.round(plan.parallelFraction * 100)}%`],
        ['Speed-up ceiling', ceiling],
        ...plan.agents.map(({ name, adapter, model }, index) => [
            index === 0 ? 'Agents' : '',
            `${name}: ${adapter}${model ? `, ${model}` : ''}`,
        ]),
        ['Budget', budget(plan.budget)],
        ['To pass', `${share(plan.policy)} of ${checks}`],
    ];
}
function budget({ maxCostUsd, maxIterations, maxWallMinutes, maxTokens }) {
    const limits = [
        (0,format/* usd */.dR)(maxCostUsd),
        (0,format/* plural */.LS)(maxIterations, 'iteration'),
        maxWallMinutes && (0,format/* plural */.LS)(maxWallMinutes, 'minute'),
        maxTokens && (0,format/* plural */.LS)(maxTokens, 'token'),
    ];
    return limits.filter(Boolean).join(', ');
}
function share(policy) {
    if (policy.kind === 'all-pass')
        return 'all';
    if (policy.kind === 'quorum')
        return `at least ${policy.count}`;
    return `${Math.round(policy.share * 100)}% of the weight`;
}
function notes({ takeTurns, generators }) {
    const turns = `${(0,format/* shortList */.pg)(takeTurns)} share the workspace and will take turns. With \`isolated: true\` they run side by side.`;
    return [
        ...(takeTurns.length > 0 ? [turns] : []),
        ...generators.map((id) => `${id} will propose more nodes, which run once its gate is approved.`),
    ];
}
function aligned(rows) {
    const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
    const line = (row) => row.map((cell, at) => (at < row.length - 1 ? cell.padEnd(widths[at] ?? 0) : cell)).join('  ');
    return rows.map((row) => line(row).trimEnd());
}

;// CONCATENATED MODULE: ./src/loopfile/plan.ts




/***/ }),

/***/ 23632:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  serve: () => (/* binding */ serve)
});

// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/sdk/dist/esm/server/mcp.js + 5 modules
var mcp = __webpack_require__(32585);
// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/sdk/dist/esm/server/stdio.js
var stdio = __webpack_require__(39006);
// EXTERNAL MODULE: ./src/generated/package.ts
var generated_package = __webpack_require__(55037);
// EXTERNAL MODULE: ./src/errors/system.ts
var system = __webpack_require__(78710);
// EXTERNAL MODULE: ./src/run/answer-box.ts
var answer_box = __webpack_require__(51543);
;// CONCATENATED MODULE: ./src/mcp/background-runs.ts


/** The runs that this server drives while its client does other things. */
class BackgroundRuns {
    env;
    going = new Set();
    constructor(env) {
        this.env = env;
    }
    /** Resolves once the run is under way. What keeps it from starting is thrown. */
    begin(drive) {
        const going = { stopper: new AbortController() };
        this.going.add(going);
        return new Promise((resolve, reject) => {
            going.ended = drive({
                env: this.env,
                signal: going.stopper.signal,
                // Only a person answers, with `loopseal resume` in a terminal.
                answerGate: async ({ id }, { timed, signal, run }) => timed ? (0,answer_box/* awaitAnswer */.r)(run.folder, id, signal) : undefined,
                onEvent: (_event, { folder }) => resolve((going.folder = folder)),
            })
                .then(({ folder }) => resolve(folder))
                .catch((error) => {
                if (going.folder)
                    console.error(`The run ${going.folder.runId} broke off: ${(0,system/* errorMessage */.gJ)(error)}`);
                reject(error instanceof Error ? error : new Error((0,system/* errorMessage */.gJ)(error)));
            })
                .finally(() => this.going.delete(going));
        });
    }
    /** Pauses that run, or else all, and says whether there was one to pause. */
    async pause(folder) {
        const chosen = [...this.going].filter((going) => !folder || going.folder?.dir === folder.dir);
        for (const { stopper } of chosen)
            stopper.abort('cancelled');
        for (const { ended } of chosen)
            await ended;
        return chosen.length > 0;
    }
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./src/loopfile/load.ts
var load = __webpack_require__(38386);
// EXTERNAL MODULE: ./src/run/check.ts + 1 modules
var check = __webpack_require__(4806);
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
            Promise.all(/* import() */[__webpack_require__.e(2830), __webpack_require__.e(7387), __webpack_require__.e(6216), __webpack_require__.e(9840), __webpack_require__.e(8601)]).then(__webpack_require__.bind(__webpack_require__, 89840)),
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
        const { findRefs } = await Promise.all(/* import() */[__webpack_require__.e(6216), __webpack_require__.e(6452)]).then(__webpack_require__.bind(__webpack_require__, 76452));
        return findRefs(workspace, { text: name, substring: false, context: 0, limit });
    }),
});
const CHECK_TOOLS = [checks_check, scan, refs];

// EXTERNAL MODULE: ./src/loopfile/parse.ts + 3 modules
var parse = __webpack_require__(16223);
// EXTERNAL MODULE: ./src/loopfile/plan.ts + 2 modules
var plan = __webpack_require__(99795);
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
            read: (0,read_file/* diskReader */.l)(cwd),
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
const loopfiles_plan = defineTool({
    name: 'plan',
    description: "Shows a loop's waves, critical path, agents and budget. Starts nothing.",
    input: { file: FILE },
    readOnly: true,
    async call({ file }, { cwd }) {
        const { loop, path, warnings } = await (0,load/* loadLoop */.tt)({ cwd, path: file, allowMissingInputs: true });
        return { file: path, ...(0,plan/* planOf */.X)(loop), warnings };
    },
});
const LOOPFILE_TOOLS = [templates, validate, loopfiles_plan];

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/errors/refusal.ts
var refusal = __webpack_require__(15299);
// EXTERNAL MODULE: ./src/queue/local/finish.ts
var finish = __webpack_require__(21536);
// EXTERNAL MODULE: ./src/report/event-lines.ts
var event_lines = __webpack_require__(24692);
// EXTERNAL MODULE: ./src/report/summary.ts
var summary = __webpack_require__(57994);
// EXTERNAL MODULE: ./src/run/resume.ts + 2 modules
var resume = __webpack_require__(76074);
// EXTERNAL MODULE: ./src/run/start.ts
var start = __webpack_require__(91001);
// EXTERNAL MODULE: ./src/run/store/find.ts
var find = __webpack_require__(22752);
// EXTERNAL MODULE: ./src/run/store/read.ts + 3 modules
var read = __webpack_require__(70582);
;// CONCATENATED MODULE: ./src/mcp/tools/runs.ts
// None of these takes an answer to a gate, a verdict or a higher rail. Those are a person's to give.













const RUN_ID = schemas/* string */.YjP().optional().describe('By default, the latest run here.');
/** Clients give up on a call after a minute. */
const MOST_WAIT_SECONDS = 50;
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
        return progressOf(await runs.begin((host) => (0,start.startRun)({ loop, cwd, stateDir, base }, host)));
    },
});
const runs_status = defineTool({
    name: 'run_status',
    description: "A run's status, verdicts, spend and log. With waitSeconds, it returns as soon as the run stops.",
    input: {
        runId: RUN_ID,
        waitSeconds: schemas/* number */.aig().min(0).max(MOST_WAIT_SECONDS).default(0),
        cursor: schemas/* number */.aig()
            .int()
            .min(0)
            .optional()
            .describe('From the last reply, to get only the new lines of the log.'),
    },
    readOnly: true,
    async call({ runId, waitSeconds, cursor }, { cwd, stateDir, signal }) {
        const folder = (0,find/* findRun */.Lc)(stateDir, cwd, runId);
        const deadline = performance.now() + waitSeconds * 1000;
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
        const folder = (0,find/* findRun */.Lc)(stateDir, cwd, runId);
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
        const folder = (0,find/* findRun */.Lc)(stateDir, cwd, runId);
        const going = runs.begin(async (host) => {
            const outcome = await (0,resume/* resumeRun */.Z)({ folder }, host);
            await (0,finish/* finishQueuedRun */.Y)(outcome, host.env);
            return outcome;
        });
        return progressOf(await going);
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
    for (const register of [...LOOPFILE_TOOLS, ...RUN_TOOLS, ...CHECK_TOOLS])
        register(server, { ...project, runs });
    const left = new Promise((resolve) => {
        process.stdin.once('end', resolve);
        signal.addEventListener('abort', resolve);
    });
    await server.connect(new stdio/* StdioServerTransport */.S());
    await left;
    await runs.pause();
    // Closing drops the calls in flight, and a client that only closed stdin still wants their answers.
    if (signal.aborted)
        await server.close();
}


/***/ }),

/***/ 24692:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ eventLines)
/* harmony export */ });
/* harmony import */ var _engine_call_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43568);
/* harmony import */ var _engine_events_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59605);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98488);
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60287);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23377);





/** What an event means to a person: usually one line, and none for bookkeeping. */
function eventLines(event) {
    return describe(event).map((line) => (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)((0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .w)(line), 300));
}
function describe(event) {
    switch (event.type) {
        case 'run-started':
            return [`${event.loop.name}: run ${event.runId}`];
        case 'run-resumed':
            return [event.restored ? 'resumed from a checkpoint' : 'resumed', ...putBack(event.undone)];
        case 'job-started':
            return event.job.kind === 'node' ? [`${event.job.node}: started`] : [];
        case 'call-finished': {
            const cost = event.spend.reduce((sum, part) => sum + (0,_engine_call_js__WEBPACK_IMPORTED_MODULE_2__/* .dollarsOf */ .B)(part), 0);
            const note = [event.ending, cost > 0 && (0,_text_format_js__WEBPACK_IMPORTED_MODULE_3__/* .usd */ .dR)(cost), event.message].filter(Boolean).join(', ');
            return event.ending === 'replied' && cost === 0 ? [] : [`${event.node}: call ${note}`];
        }
        case 'gate-asked':
            return [`${event.request.node}: asks "${event.request.question}"`];
        case 'node-finished':
            return [
                `${event.node}: ${event.result.status}${event.result.reused ? ' (reused)' : ''}. ${event.result.evidence}`,
            ];
        case 'merged':
            return [`${event.node}: ${event.conflict ?? 'merged'}`];
        case 'inspected':
        case 'sealed':
            return [
                ...event.verdicts.map(({ node, status, evidence }) => `${node}: ${status}. ${evidence}`),
                ...('undone' in event ? putBack(event.undone) : []),
            ];
        case 'synced':
            return putBack(event.undone);
        case 'job-parked':
            return [`${(0,_engine_events_js__WEBPACK_IMPORTED_MODULE_4__/* .jobKey */ .t)(event.job)}: parked`];
        case 'job-dropped':
            return event.job.kind === 'node'
                ? [`${event.job.node}: ${event.crowded ? 'will run again, alone' : 'stopped'}`]
                : [];
        case 'plan-returned':
            return [`the plan goes back to ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_3__/* .shortList */ .pg)(event.feedback.map(({ node }) => node))}`];
        case 'iteration-started':
            return [`iteration ${event.iteration}${event.replan ? ', with a new approach' : ''}`];
        case 'graph-joined':
            return [`the graph from ${event.planner} has joined the run`];
        case 'notice':
            return [event.text];
        case 'run-ended':
            return [`${event.ending.status} (${event.ending.cause})`];
        case 'call-started':
        case 'spent':
        case 'baseline-taken':
            return [];
    }
}
function putBack(undone) {
    return undone
        ? [
            `put back ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_3__/* .shortList */ .pg)(undone.paths, 5)}; snapshot ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_3__/* .shortHash */ .BC)(undone.tree)} keeps what was there`,
        ]
        : [];
}


/***/ }),

/***/ 93098:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ rounded),
/* harmony export */   f: () => (/* binding */ spendByAgent)
/* harmony export */ });
/** Without the noise that sums of floats pick up. */
const rounded = (usd) => Number(usd.toFixed(9));
/** In the order in which they first spent. */
function spendByAgent(turns) {
    const totals = new Map();
    for (const { agent, model, ...spend } of turns.flatMap((turn) => turn.spend)) {
        const key = JSON.stringify([agent, model]);
        const before = totals.get(key);
        totals.set(key, {
            agent,
            model,
            costUsd: rounded((before?.costUsd ?? 0) + spend.costUsd),
            estimatedCostUsd: rounded((before?.estimatedCostUsd ?? 0) + spend.estimatedCostUsd),
            tokens: (before?.tokens ?? 0) + spend.inputTokens + spend.outputTokens,
        });
    }
    return [...totals.values()];
}


/***/ }),

/***/ 57994:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ summaryOf)
/* harmony export */ });
/* harmony import */ var _spend_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93098);

function summaryOf(view) {
    return {
        runId: view.runId,
        name: view.name,
        status: view.status,
        cause: view.cause,
        reason: view.reason,
        rehearsal: view.rehearsal,
        iterations: view.iterations,
        replans: view.replans,
        costUsd: view.costUsd,
        estimatedCostUsd: view.estimatedCostUsd,
        tokens: view.tokens,
        spend: (0,_spend_js__WEBPACK_IMPORTED_MODULE_0__/* .spendByAgent */ .f)(view.turns),
        baseTree: view.baseTree,
        tree: view.tree,
        filesChanged: view.filesChanged,
        verdicts: view.verdicts.map(({ node, status, evidence, tree, score, findings }) => ({
            node,
            status,
            evidence,
            tree,
            score,
            findings,
        })),
        gaps: view.gaps,
        gates: view.gates.map(({ node, question }) => ({ node, question })),
        output: view.output,
        journal: view.journal,
    };
}


/***/ }),

/***/ 51543:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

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



const POLL_MS = 200;
const answerFile = (folder, requestId) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder.dir, `answer-${requestId}.json`);
/** Answers a gate at which another process is waiting. */
function postAnswer(folder, requestId, answer) {
    const file = answerFile(folder, requestId);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(`${file}.new`, JSON.stringify(answer));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(`${file}.new`, file);
}
/** Waits for `postAnswer`. One that was posted before the question was asked does not count. */
async function awaitAnswer(folder, requestId, signal) {
    const file = answerFile(folder, requestId);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(file, { force: true });
    while (!signal.aborted && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file))
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(POLL_MS);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8')) : undefined;
}


/***/ }),

/***/ 4806:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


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
// EXTERNAL MODULE: ./src/testers/run-tester.ts + 6 modules
var run_tester = __webpack_require__(57648);
// EXTERNAL MODULE: ./src/text/redact.ts
var text_redact = __webpack_require__(53326);
// EXTERNAL MODULE: ./src/workspace/temporary.ts
var temporary = __webpack_require__(50426);
// EXTERNAL MODULE: ./src/run/environments.ts
var environments = __webpack_require__(12923);
// EXTERNAL MODULE: ./src/run/guarding/testing.ts
var testing = __webpack_require__(57117);
// EXTERNAL MODULE: ./src/workspace/paths.ts
var paths = __webpack_require__(28545);
// EXTERNAL MODULE: ./src/run/store/find.ts
var find = __webpack_require__(22752);
// EXTERNAL MODULE: ./src/run/store/read.ts + 3 modules
var read = __webpack_require__(70582);
// EXTERNAL MODULE: ./src/run/verdict-ledger.ts
var verdict_ledger = __webpack_require__(48320);
;// CONCATENATED MODULE: ./src/run/last-seal.ts




/** Whether `tree` is still what the last verified run of this loop sealed. */
async function lastSeal(stateDir, loop, workspace, tree) {
    for (const folder of (0,find/* listRuns */.v)(stateDir, workspace.cwd)) {
        const [view] = (0,read/* readableViews */.VU)([folder], () => undefined);
        if (view?.status !== 'verified' || view.rehearsal || view.name !== loop.name)
            continue;
        workspace.borrow(folder.gitDir);
        const ledgerFiles = (0,verdict_ledger/* verdictLedgerFiles */.w)(loop).map((file) => (0,paths/* inRoot */.m)(workspace.prefix, file));
        const changed = (await workspace.changes(view.tree, tree))
            .map(({ path }) => path)
            .filter((path) => !ledgerFiles.includes(path));
        return { runId: folder.runId, tree: view.tree, holds: changed.length === 0, changed };
    }
    return null;
}

// EXTERNAL MODULE: ./src/run/preflight.ts
var preflight = __webpack_require__(72738);
// EXTERNAL MODULE: ./src/run/redact-prose.ts
var redact_prose = __webpack_require__(50042);
;// CONCATENATED MODULE: ./src/run/check.ts














/** Runs a loop's testers once on the files as they are. It calls no agent and records nothing. */
async function checkOnce(request) {
    const { loop, cwd, env, omit = [] } = request;
    const { testers, gated } = testersOf(loop);
    if (testers.length === 0)
        throw new refusal/* Refusal */.P('no-testers', `${loop.name} has no tester that can run without an agent or a gate. Add one, or use \`loopseal run\`.`);
    (0,preflight/* checkTesters */.T9)(loop, cwd, env);
    const redact = (0,text_redact/* redactor */.$)((0,environments/* environmentsFor */.SL)(loop, env).secrets());
    return (0,temporary/* withWorkspace */.A)({ cwd, env, omit: [...(0,verdict_ledger/* verdictLedgerFiles */.w)(loop), ...omit] }, async (workspace) => {
        const tree = await workspace.snapshot();
        const seal = await lastSeal(request.stateDir, loop, workspace, tree);
        const verdicts = [];
        for (const node of testers) {
            const verdict = (0,redact_prose/* redactProse */.H)((0,context/* verdictOf */.Vj)(node.id, { ...(await judge(request, workspace, node, tree, redact)), tree }), redact);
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
async function judge({ loop, env, base, signal = new AbortController().signal }, workspace, node, tree, redact) {
    const { cwd, root, prefix } = workspace;
    if (node.scan) {
        const from = await (0,change/* startOfChange */.q)(workspace, base);
        const { runScanTester } = await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(2830), __webpack_require__.e(7387), __webpack_require__.e(6216), __webpack_require__.e(9840), __webpack_require__.e(1922)]).then(__webpack_require__.bind(__webpack_require__, 84947));
        return runScanTester({
            workspace,
            from,
            to: tree,
            scan: node.scan,
        });
    }
    const commandEnv = { ...(0,environments/* inputVariables */.kN)(loop), ...(0,environments/* environmentsFor */.SL)(loop, env).for(node.env) };
    const inTree = async (file) => (await workspace.read(tree, prefix + file)) !== undefined;
    const context = { cwd, root, env: commandEnv, signal, runProcess: run_process/* runProcess */.R3, inTree, redact };
    return (await (0,run_tester/* runTester */.T)(node, context)).judgement;
}


/***/ }),

/***/ 91001:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   describeStart: () => (/* binding */ describeStart),
/* harmony export */   startRun: () => (/* binding */ startRun)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _engine_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61599);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15299);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82420);
/* harmony import */ var _workspace_repository_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34969);
/* harmony import */ var _finish_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89451);
/* harmony import */ var _hold_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(93904);
/* harmony import */ var _preflight_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72738);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1573);
/* harmony import */ var _store_folder_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(30444);
/* harmony import */ var _store_locks_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(90231);











/** Starts a run and drives it to an ending. What stops it from starting is thrown, and leaves no run. */
async function startRun(request, host) {
    const { loop, cwd } = request;
    const folder = _store_folder_js__WEBPACK_IMPORTED_MODULE_9__/* .RunFolder */ .E8.of(request.stateDir, cwd, request.runId ?? (0,_store_folder_js__WEBPACK_IMPORTED_MODULE_9__/* .newRunId */ .F$)());
    await (0,_preflight_js__WEBPACK_IMPORTED_MODULE_7__/* .preflight */ .Mz)(loop, cwd, host.env);
    const release = (0,_store_locks_js__WEBPACK_IMPORTED_MODULE_10__/* .lockRun */ .x)(folder);
    let ledger;
    try {
        const opened = (ledger = new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .Ledger */ .Oc(folder.ledgerFile, host.ledgerKey));
        if (opened.records.length > 0) {
            throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('run-exists', `There is already a run "${folder.runId}". Go on with \`loopseal resume ${folder.runId}\`, or choose another id.`);
        }
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder.gitDir, { recursive: true, force: true });
        return await (0,_hold_js__WEBPACK_IMPORTED_MODULE_6__/* .holdWorkspace */ .V)({ folder, loop, cwd, env: host.env, omit: request.omit }, async (workspace) => {
            const prepared = await request.prepare?.(workspace, folder);
            const start = { ...(await describeStart(request, workspace, folder.runId)), ...prepared };
            const run = new _run_js__WEBPACK_IMPORTED_MODULE_8__/* .Run */ .K((0,_engine_state_js__WEBPACK_IMPORTED_MODULE_1__/* .initialState */ .ue)(start), folder, workspace, host, opened);
            run.record({ type: 'run-started', ...start });
            return (0,_finish_js__WEBPACK_IMPORTED_MODULE_5__/* .runToEnd */ .c)(run);
        });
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

/***/ 31170:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DT: () => (/* binding */ reviewerFor),
/* harmony export */   FH: () => (/* binding */ choiceOf),
/* harmony export */   MR: () => (/* binding */ castAgents),
/* harmony export */   si: () => (/* binding */ readAgent),
/* harmony export */   yS: () => (/* binding */ offerOf)
/* harmony export */ });
/* harmony import */ var _agents_cli_facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87140);
/* harmony import */ var _agents_providers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97120);
/* harmony import */ var _agents_table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93690);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15299);
/* harmony import */ var _loopfile_document_problem_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(55595);
/* harmony import */ var _models_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(55375);
/* harmony import */ var _offers_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80826);







/** Chooses an agent for each of a template's parts: `worker`, `planner` and `reviewer`. */
function castAgents(parts, casting, env) {
    const offers = (0,_offers_js__WEBPACK_IMPORTED_MODULE_6__/* .offersIn */ .bT)(env);
    const [best] = offers.map((offer) => choiceOf(offer, 'medium'));
    const asked = (part, tier) => casting[part] === undefined ? undefined : readAgent(casting[part], tier, offers);
    const worker = asked('worker', 'medium') ?? best ?? {};
    const reviewer = asked('reviewer', 'medium');
    const isOwnJudge = parts.includes('worker') && reviewer?.model === worker.model;
    const cast = {
        planner: asked('planner', 'strong') ?? atTier(worker, 'strong', offers),
        reviewer: isOwnJudge ? asked('reviewer', 'strong') : reviewer,
    };
    if (parts.includes('worker'))
        cast.reviewer ??= reviewerFor(worker, offers);
    return Object.fromEntries(parts.map((part) => [part, cast[part] ?? worker]));
}
/** Another maker's model, if one is as ready as the worker. Otherwise, another of the same maker's. */
function reviewerFor(worker, offers) {
    const own = offerOf(worker, offers);
    if (!own)
        return worker;
    const bar = Math.min((0,_offers_js__WEBPACK_IMPORTED_MODULE_6__/* .rank */ .Tm)(own), _offers_js__WEBPACK_IMPORTED_MODULE_6__/* .READINESS */ .Le.indexOf('needs a key'));
    const other = offers.find((offer) => offer.family !== own.family && (0,_offers_js__WEBPACK_IMPORTED_MODULE_6__/* .rank */ .Tm)(offer) <= bar);
    if (other)
        return choiceOf(other, 'medium');
    const strong = choiceOf(own, 'strong');
    return strong.model === worker.model ? choiceOf(own, 'medium') : strong;
}
function choiceOf({ adapter, family }, tier) {
    return { adapter, model: (0,_models_js__WEBPACK_IMPORTED_MODULE_5__/* .modelsOf */ .Wh)(adapter, family)?.[tier], command: undefined };
}
/** Nothing for an agent that has no tiers, such as a script or another host's model. */
function offerOf({ adapter, model }, offers) {
    const family = (adapter && _models_js__WEBPACK_IMPORTED_MODULE_5__/* .OWN_MODELS */ .wC[adapter]?.family) ?? (0,_agents_providers_js__WEBPACK_IMPORTED_MODULE_1__/* .splitModel */ .I)(model ?? '').host;
    return offers.find((offer) => offer.adapter === adapter && (!model || offer.family === family));
}
function atTier(agent, tier, offers) {
    const offer = offerOf(agent, offers);
    return offer ? choiceOf(offer, tier) : agent;
}
function readAgent(typed, usualTier, offers) {
    const [name = '', ...rest] = typed.split(':');
    const adapter = adapterNamed(name.trim());
    const detail = rest.join(':').trim() || undefined;
    const bare = { adapter, model: undefined, command: undefined };
    if (adapter === 'shell')
        return { ...bare, command: detail ?? refuseBare(name, 'shell:./agent.sh') };
    if (detail && !(0,_models_js__WEBPACK_IMPORTED_MODULE_5__/* .isTier */ .zl)(detail))
        return { ...bare, model: detail };
    if (adapter === 'ollama')
        return refuseBare(name, 'ollama:qwen3-coder');
    return atTier(bare, detail && (0,_models_js__WEBPACK_IMPORTED_MODULE_5__/* .isTier */ .zl)(detail) ? detail : usualTier, offers);
}
function adapterNamed(name) {
    const byBinary = Object.entries(_agents_cli_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .AGENT_CLIS */ .iU).find(([, { binary }]) => binary === name)?.[0];
    if (Object.hasOwn(_agents_table_js__WEBPACK_IMPORTED_MODULE_2__/* .ADAPTERS */ .R, byBinary ?? name))
        return (byBinary ?? name);
    throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P('unknown-agent', `There is no agent "${name}". ${(0,_loopfile_document_problem_js__WEBPACK_IMPORTED_MODULE_4__/* .suggestion */ .h)(name, Object.keys(_agents_table_js__WEBPACK_IMPORTED_MODULE_2__/* .ADAPTERS */ .R))}`);
}
function refuseBare(name, example) {
    throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P('usage', `The agent ${name} must be told what to run. Write it as '${example}'.`);
}


/***/ }),

/***/ 55375:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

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

/***/ 80826:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Le: () => (/* binding */ READINESS),
/* harmony export */   Tm: () => (/* binding */ rank),
/* harmony export */   bT: () => (/* binding */ offersIn)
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
function offersIn(env) {
    const clis = Object.keys(_agents_cli_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .AGENT_CLIS */ .iU).flatMap((adapter) => {
        const own = _models_js__WEBPACK_IMPORTED_MODULE_4__/* .OWN_MODELS */ .wC[adapter]?.family;
        return (own ? [own] : families).map((family) => cliOffer(adapter, family, env));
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
function cliOffer(adapter, family, env) {
    const isOpencode = adapter === 'opencode';
    const facts = isOpencode ? (0,_agents_cli_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .opencodeFacts */ .tl)({ model: `${family}/` }) : _agents_cli_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .AGENT_CLIS */ .iU[adapter];
    const installed = (0,_agents_cli_readiness_js__WEBPACK_IMPORTED_MODULE_1__/* .mayHaveCredentials */ .qR)(facts, env) ? 'ready' : 'needs a key';
    return {
        adapter,
        family,
        title: isOpencode ? `${facts.title}, with ${family} models` : facts.title,
        readiness: (0,_process_which_js__WEBPACK_IMPORTED_MODULE_3__/* .which */ .K)(facts.binary, env) ? installed : 'not installed',
    };
}


/***/ }),

/***/ 28557:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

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
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fd: () => (/* binding */ withChoices),
/* harmony export */   SU: () => (/* binding */ replaceCommand),
/* harmony export */   oh: () => (/* binding */ edited),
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
    return edited(text, (document) => {
        const set = (path, key) => {
            if (next[key] !== current[key])
                setOwn(document, path, next[key]);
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
function edited(text, edit) {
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
function setOwn(document, path, value) {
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
        setOwn(document, ['agents', id], agent);
}


/***/ }),

/***/ 99329:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ fittedChoices),
/* harmony export */   w: () => (/* binding */ fitTemplate)
/* harmony export */ });
/* harmony import */ var _agents_cast_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31170);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29467);
/* harmony import */ var _choices_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48154);



/** A template's choices, with this project's commands and this machine's agents. */
function fittedChoices(text, { cwd, env }, casting = {}) {
    const choices = (0,_choices_js__WEBPACK_IMPORTED_MODULE_2__/* .choicesIn */ .sF)(text);
    return {
        ...choices,
        ...(choices.test === undefined ? {} : (0,_project_js__WEBPACK_IMPORTED_MODULE_1__/* .detectCommands */ ._)(cwd)),
        agents: (0,_agents_cast_js__WEBPACK_IMPORTED_MODULE_0__/* .castAgents */ .MR)(Object.keys(choices.agents), casting, env),
    };
}
/** The loopfile that `init --yes` would make of a template's text. */
function fitTemplate(text, surroundings) {
    return (0,_choices_js__WEBPACK_IMPORTED_MODULE_2__/* .withChoices */ .Fd)(text, fittedChoices(text, surroundings));
}


/***/ }),

/***/ 80689:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ treesAroundPatch),
/* harmony export */   q: () => (/* binding */ startOfChange)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15299);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23377);
/* harmony import */ var _workspace_repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34969);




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
    const strip = /^(---|\+\+\+) "?[ab]\/|^diff --git \w\//m.test(text) ? '-p1' : '-p0';
    const args = ['apply', '--cached', '--unidiff-zero', '--recount', '--ignore-whitespace', strip];
    let problem = '';
    // Adding lines can fit where they already stand, so the direction that removes more goes first.
    const mostlyAdds = (await growth(git, args, patch)) >= 0;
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
/** The lines that a patch adds, less those that it removes. */
async function growth(git, apply, patch) {
    const counts = await git.text([...apply, '--numstat'], { input: patch, allow: [1, 128] });
    return [...counts.matchAll(/^(\d+)\t(\d+)\t/gm)].reduce((sum, [, added, removed]) => sum + Number(added) - Number(removed), 0);
}


/***/ }),

/***/ 10684:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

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

/***/ 98488:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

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
/** `a, b, c and 4 more` */
function shortList(items, max = 8) {
    const shown = items.slice(0, max).join(', ');
    return items.length > max ? `${shown} and ${items.length - max} more` : shown;
}
const shortHash = (hash) => hash.slice(0, 12);


/***/ }),

/***/ 23377:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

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

/***/ 28545:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ inRoot)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** A path from the working directory, as trees name it: from the repository's root. */
const inRoot = (prefix, path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(prefix, path);


/***/ }),

/***/ 50426:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ withWorkspace)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8568);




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
