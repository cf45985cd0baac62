export const id = 7015;
export const ids = [7015,1916];
export const modules = {

/***/ 21916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = exports.kp = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
exports.kp = closest;


/***/ }),

/***/ 57948:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   "default": () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48179);
/* harmony import */ var _loopfile_document_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55595);
/* harmony import */ var _loopfile_load_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38386);
/* harmony import */ var _loopfile_plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99795);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95377);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78885);
/* harmony import */ var _redirects_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(93995);







const run = {
    define(command) {
        command
            .argument('[file]', 'the loopfile')
            .option('--dry-run', 'validate and print the plan; start nothing and write nothing')
            .option('-y, --yes', 'approve every gate')
            .option('--ui', 'follow the run, and answer its gates, on a local page')
            .option('--base <ref>', 'review the change since HEAD left this commit')
            .option('--goal <text>', "replace the loopfile's goal; - reads it from stdin")
            .addOption(new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$('--from-issue <issue>', "take the goal from a GitHub issue's number or address").conflicts('goal'))
            .option('--run-id <id>', 'name the run')
            .option('--max-waves <count>', 'pause after this many waves', (0,_flags_js__WEBPACK_IMPORTED_MODULE_4__/* .wholeNumber */ .rD)(1));
        (0,_inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .defineInputs */ .p)(command);
    },
    async run([file], options, invocation) {
        const { cwd, stateDir, progress } = invocation;
        const goal = options.goal === '-' ? await readStdin() : options.goal;
        const loaded = await (0,_loopfile_load_js__WEBPACK_IMPORTED_MODULE_2__/* .loadLoop */ .tt)({ cwd, path: file, goal, inputs: (0,_inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .readInputs */ .K)(options) });
        const { path, warnings } = loaded;
        for (const warning of warnings)
            progress((0,_loopfile_document_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .formatWarning */ .W3)(warning));
        const loop = await aimAtIssue(loaded.loop, options.fromIssue, invocation);
        if (options.dryRun) {
            const plan = (0,_loopfile_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .planOf */ .X)(loop);
            return { json: { file: path, ...plan, warnings }, text: (0,_loopfile_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .renderPlan */ .E)(plan) };
        }
        const [{ hostRun }, { startRun }] = await Promise.all([
            Promise.all(/* import() */[__webpack_require__.e(4332), __webpack_require__.e(7930)]).then(__webpack_require__.bind(__webpack_require__, 14332)),
            Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(9331), __webpack_require__.e(8240), __webpack_require__.e(9145), __webpack_require__.e(3151), __webpack_require__.e(7012), __webpack_require__.e(8739)]).then(__webpack_require__.bind(__webpack_require__, 91001)),
        ]);
        const request = {
            loop,
            cwd,
            stateDir,
            goal: options.fromIssue ? loop.goal : goal,
            runId: options.runId,
            base: options.base,
            omit: (0,_redirects_js__WEBPACK_IMPORTED_MODULE_6__/* .redirectedOutput */ .R)(),
        };
        return hostRun(invocation, options, (host) => startRun(request, host));
    },
};
async function aimAtIssue(loop, issue, { cwd, env }) {
    if (issue === undefined)
        return loop;
    const { loopFromIssue } = await Promise.all(/* import() */[__webpack_require__.e(2932), __webpack_require__.e(4119), __webpack_require__.e(1992)]).then(__webpack_require__.bind(__webpack_require__, 31992));
    return loopFromIssue(loop, issue, cwd, env);
}
async function readStdin() {
    const { text } = await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 38321, 23));
    return text(process.stdin);
}
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = (run);


/***/ }),

/***/ 95377:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ly: () => (/* binding */ positiveNumber),
/* harmony export */   ZD: () => (/* binding */ repeated),
/* harmony export */   rD: () => (/* binding */ wholeNumber)
/* harmony export */ });
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48179);

/** A parser for commander that accepts whole numbers from `least` up. */
function wholeNumber(least) {
    return (value) => {
        if (/^\d+$/.test(value) && Number(value) >= least)
            return Number(value);
        throw new commander__WEBPACK_IMPORTED_MODULE_0__/* .InvalidArgumentError */ .Di(`Give a whole number, ${least} or more.`);
    };
}
function positiveNumber(value) {
    if (Number.isFinite(Number(value)) && Number(value) > 0)
        return Number(value);
    throw new commander__WEBPACK_IMPORTED_MODULE_0__/* .InvalidArgumentError */ .Di('Give a number above 0, such as 2.5.');
}
/** A parser for a flag that may be given many times. */
function repeated(value, earlier = []) {
    return [...earlier, value];
}


/***/ }),

/***/ 78885:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ readInputs),
/* harmony export */   p: () => (/* binding */ defineInputs)
/* harmony export */ });
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15299);
/* harmony import */ var _errors_system_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78710);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95377);



function defineInputs(command) {
    return command
        .option('--input <name=value>', "a value for one of the loop's inputs; may be repeated", _flags_js__WEBPACK_IMPORTED_MODULE_2__/* .repeated */ .ZD)
        .option('--input-json <object>', 'values for the inputs, as JSON');
}
/** `--input` wins over `--input-json`. */
function readInputs({ input = [], inputJson = '{}' }) {
    const pairs = input.map((pair) => {
        const [, name, value] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
        if (name === undefined)
            throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('usage', `--input ${pair} has no value. Write it as --input name=value.`);
        return [name, value];
    });
    return { ...parseObject(inputJson), ...Object.fromEntries(pairs) };
}
function parseObject(json) {
    const refusal = (problem) => new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('usage', `--input-json ${problem}. Write it as --input-json '{"name": "value"}'.`);
    let value;
    try {
        value = JSON.parse(json);
    }
    catch (error) {
        throw refusal(`is not JSON (${(0,_errors_system_js__WEBPACK_IMPORTED_MODULE_1__/* .errorMessage */ .gJ)(error)})`);
    }
    if (typeof value !== 'object' || value === null || Array.isArray(value))
        throw refusal('is not an object');
    return value;
}


/***/ }),

/***/ 93995:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ redirectedOutput)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);

/** The files that stdout and stderr go to. With `2> run.log` in the workspace, the log is no part of the work. */
function redirectedOutput() {
    return [1, 2].flatMap((fd) => {
        const stat = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(fd);
        return stat.isFile() && stat.nlink > 0 ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(`/dev/fd/${fd}`) : [];
    });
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

/***/ 60613:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ nearest)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);

/** The candidate that `word` is probably a misspelling of. */
function nearest(word, candidates) {
    if (candidates.length === 0)
        return undefined;
    const best = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(word, candidates);
    return (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(word, best) <= Math.max(2, word.length / 3) ? best : undefined;
}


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


/***/ })

};
