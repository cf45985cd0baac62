export const id = 4321;
export const ids = [4321,1916];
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

/***/ 12575:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   "default": () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony import */ var _loopfile_document_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55595);
/* harmony import */ var _loopfile_load_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38386);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98488);



const validate = {
    define(command) {
        command.argument('[file]', 'the loopfile').option('--strict', 'fail on warnings too');
    },
    async run([file], { strict }, { cwd }) {
        const { loop, path, warnings } = await (0,_loopfile_load_js__WEBPACK_IMPORTED_MODULE_1__/* .loadLoop */ .tt)({ cwd, path: file, allowMissingInputs: true });
        const failed = strict === true && warnings.length > 0;
        const count = (0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(warnings.length, 'warning');
        const summary = failed
            ? `${path} has ${count}, and --strict allows none.`
            : `${path} is valid${warnings.length > 0 ? `, with ${count}` : ''}.`;
        return {
            json: { status: failed ? 'invalid' : 'valid', file: path, name: loop.name, warnings },
            text: [...warnings.map(_loopfile_document_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .formatWarning */ .W3), summary].join('\n'),
            exitCode: failed ? 2 : 0,
        };
    },
};
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = (validate);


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
