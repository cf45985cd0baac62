export const id = 8119;
export const ids = [8119,1916,8601];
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

/***/ 85492:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  "default": () => (/* binding */ commands_hooks)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./src/generated/package.ts
var generated_package = __webpack_require__(55037);
// EXTERNAL MODULE: ./src/loopfile/load.ts
var load = __webpack_require__(38386);
// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(99547);
// EXTERNAL MODULE: ./src/errors/refusal.ts
var refusal = __webpack_require__(15299);
// EXTERNAL MODULE: ./src/errors/system.ts
var system = __webpack_require__(78710);
// EXTERNAL MODULE: ./src/scan/resolve/manifest.ts
var manifest = __webpack_require__(48601);
;// CONCATENATED MODULE: ./src/cli/hook/settings.ts




const STOP_ARGS = ['hooks', 'claude', '--stop'];
/** Claude Code lets the agent stop when a hook times out, so this leaves room for slow tests. */
const TIMEOUT_SECONDS = 3600;
function stopHook(bundle, loopfile) {
    const args = [bundle, ...STOP_ARGS, ...(loopfile ? ['--loopfile', loopfile] : [])];
    return { type: 'command', command: 'node', args, timeout: TIMEOUT_SECONDS };
}
function isOurs(hook) {
    const { args } = (0,manifest/* table */.tp)(hook);
    return Array.isArray(args) && args.join(' ').includes(STOP_ARGS.join(' '));
}
/** The settings with `hook` as loopseal's only Stop hook, or with none. All else keeps its text. */
function withStopHook(file, text, hook) {
    const source = text.trim() === '' ? '{}\n' : text;
    const groups = stopGroups(file, source);
    const ours = groups.flatMap(hooksOf).filter(isOurs);
    if (JSON.stringify(ours) === JSON.stringify(hook ? [hook] : []))
        return text;
    const others = groups.flatMap((group) => {
        if (!hooksOf(group).some(isOurs))
            return [group];
        const hooks = hooksOf(group).filter((one) => !isOurs(one));
        return hooks.length > 0 ? [{ ...(0,manifest/* table */.tp)(group), hooks }] : [];
    });
    const stop = hook ? [...others, { hooks: [hook] }] : others;
    const indent = /^[ \t]+/m.exec(source)?.[0] ?? '  ';
    const formattingOptions = { insertSpaces: indent !== '\t', tabSize: indent.length };
    return (0,main.applyEdits)(source, (0,main.modify)(source, ['hooks', 'Stop'], stop.length > 0 ? stop : undefined, { formattingOptions }));
}
function hooksOf(group) {
    const { hooks } = (0,manifest/* table */.tp)(group);
    return Array.isArray(hooks) ? hooks : [];
}
function stopGroups(file, text) {
    const refuse = (problem) => new refusal/* Refusal */.P('bad-claude-settings', `${file} was left as it is, because ${problem}. Fix that, then try again.`);
    let settings;
    try {
        settings = JSON.parse(text);
    }
    catch (error) {
        throw refuse(`it is not valid JSON (${(0,system/* errorMessage */.gJ)(error)})`);
    }
    const { hooks = {} } = (0,manifest/* table */.tp)(settings);
    if (![settings, hooks].every((value) => value === (0,manifest/* table */.tp)(value) && !Array.isArray(value))) {
        throw refuse('it or its "hooks" is not an object');
    }
    const { Stop: groups = [] } = (0,manifest/* table */.tp)(hooks);
    if (!Array.isArray(groups))
        throw refuse('"hooks.Stop" is not a list');
    return groups;
}

;// CONCATENATED MODULE: ./src/cli/commands/hooks.ts







const hooks = {
    define(command) {
        command
            .addArgument(new esm/* Argument */.ef('<agent>', 'whose hook').choices(['claude']))
            .option('--write', 'install it in .claude/settings.json; without this it is only shown')
            .addOption(new esm/* Option */.c$('--remove', 'take it out again').conflicts('write'))
            .option('--local', 'use .claude/settings.local.json, which is not committed')
            .option('--loopfile <file>', 'the loop whose testers it runs')
            .addOption(new esm/* Option */.c$('--stop', 'be the hook: answer the Stop event on stdin').conflicts([
            'write',
            'remove',
        ]));
    },
    async run(_args, options, invocation) {
        const { cwd } = invocation;
        if (options.stop) {
            const { answerStop } = await Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(2830), __webpack_require__.e(7387), __webpack_require__.e(9331), __webpack_require__.e(8240), __webpack_require__.e(9145), __webpack_require__.e(3151), __webpack_require__.e(6216), __webpack_require__.e(9840), __webpack_require__.e(9312)]).then(__webpack_require__.bind(__webpack_require__, 66463));
            const input = process.stdin.isTTY ? '' : await (0,consumers_.text)(process.stdin);
            const answer = await answerStop(input, options.loopfile, invocation);
            return { json: answer, text: JSON.stringify(answer) };
        }
        const loopfile = options.loopfile && (await (0,load/* findLoopfile */.OJ)({ cwd, path: options.loopfile })).path;
        // Where loopseal is one of the project's own dependencies, the hook works in every clone.
        const bundle = (0,external_node_path_.join)(generated_package/* BUNDLE_DIR */.Rw, 'index.js');
        const portable = bundle.startsWith(`${cwd}/`)
            ? `\${CLAUDE_PROJECT_DIR}${bundle.slice(cwd.length)}`
            : bundle;
        const hook = stopHook(portable, loopfile);
        const file = `.claude/settings${options.local ? '.local' : ''}.json`;
        if (options.write || options.remove)
            return edit(cwd, file, options.write ? hook : undefined);
        invocation.progress(`Add --write to install this in ${file}, beside the hooks that are there.`);
        return { json: { file, changed: false, hook }, text: withStopHook(file, '', hook) };
    },
};
function edit(cwd, file, hook) {
    const path = (0,external_node_path_.join)(cwd, file);
    const before = (0,external_node_fs_.existsSync)(path) ? new TextDecoder().decode((0,external_node_fs_.readFileSync)(path)) : '';
    const after = withStopHook(file, before, hook);
    const changed = after !== before;
    if (changed) {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
        (0,external_node_fs_.writeFileSync)(path, after);
    }
    const [done, unneeded] = hook
        ? [
            `Installed the Stop hook in ${file}. Claude Code now keeps working until the scan and the loop's testers pass.`,
            `The Stop hook is already in ${file}.`,
        ]
        : [`Removed the Stop hook from ${file}.`, `${file} has no Stop hook of loopseal's.`];
    return { json: { file, changed, hook }, text: changed ? done : unneeded };
}
/* harmony default export */ const commands_hooks = (hooks);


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

/***/ 48601:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D7: () => (/* binding */ readToml),
/* harmony export */   I0: () => (/* binding */ valuesAt),
/* harmony export */   P$: () => (/* binding */ strings),
/* harmony export */   Vh: () => (/* binding */ readJson),
/* harmony export */   tp: () => (/* binding */ table)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99547);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _tree_unreadable_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14839);


const table = (value) => typeof value === 'object' && value !== null ? value : {};
/** Every string in a value, however deep. */
const strings = (value) => typeof value === 'string' ? [value] : Object.values(table(value)).flatMap(strings);
/** The values of the keys that match, however deep. */
function valuesAt(value, key) {
    return Object.entries(table(value)).flatMap(([name, inner]) => key.test(name) ? [inner] : valuesAt(inner, key));
}
function readJson(path, text) {
    const errors = [];
    const value = (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.parse)(text, errors, {
        allowTrailingComma: true,
        allowEmptyContent: true,
    });
    if (errors.length > 0)
        throw new _tree_unreadable_js__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO(path, 'is not valid JSON');
    return table(value);
}
async function readToml(path, text) {
    const { parse } = await __webpack_require__.e(/* import() */ 3292).then(__webpack_require__.bind(__webpack_require__, 3292));
    try {
        return parse(text);
    }
    catch {
        throw new _tree_unreadable_js__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO(path, 'is not valid TOML');
    }
}


/***/ }),

/***/ 14839:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E3: () => (/* binding */ visitReadable),
/* harmony export */   Hy: () => (/* binding */ visitFiles),
/* harmony export */   IO: () => (/* binding */ Unreadable)
/* harmony export */ });
/** A file that is needed cannot be read. Whatever needed it is incomplete. */
class Unreadable extends Error {
    path;
    reason;
    constructor(path, reason) {
        super(`${path} ${reason}`);
        this.path = path;
        this.reason = reason;
    }
}
/** Bounds how much text is held at once. */
const BATCH_SIZE = 256;
/** What `visit` finds in each file. One that cannot be read goes to `omissions` and stops nothing. */
async function visitFiles(paths, omissions, visit) {
    const found = [];
    const note = (error) => {
        if (!(error instanceof Unreadable))
            throw error;
        const { path, reason } = error;
        if (!omissions.some((known) => known.path === path))
            omissions.push({ path, reason });
        return [];
    };
    for (let at = 0; at < paths.length; at += BATCH_SIZE) {
        const batch = paths.slice(at, at + BATCH_SIZE);
        found.push(...(await Promise.all(batch.map((path) => visit(path).catch(note)))));
    }
    return found.flat();
}
/** For files that only add context: one that cannot be read is passed over. */
const visitReadable = (paths, visit) => visitFiles(paths, [], visit);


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
