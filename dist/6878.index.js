export const id = 6878;
export const ids = [1916,6878];
export const modules = {

/***/ 21916:
/***/ (function (__unused_webpack_module, exports) {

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

/***/ 65000:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Xj: () => (/* binding */ writtenId),
/* harmony export */   co: () => (/* binding */ writtenCallsAgent),
/* harmony export */   hk: () => (/* binding */ dependenciesOf),
/* harmony export */   lS: () => (/* binding */ membersOf)
/* harmony export */ });
/* harmony import */ var _values_lists_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57327);
/* harmony import */ var _written_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1039);


const writtenCallsAgent = ({ role }) => role !== undefined && role !== 'tester' && role !== 'gate';
/** The nodes that a written one gives: itself, or the members of its panel. */
function membersOf(id, node) {
    const { panel, agent = '' } = node;
    if (panel === undefined || !writtenCallsAgent(node))
        return [{ id, agent }];
    const agents = Array.isArray(panel) ? panel : Array(panel).fill(agent);
    return agents.map((member, index) => ({ id: `${id}@${index + 1}`, agent: member }));
}
/** The id under which a node, or its panel, is written. */
const writtenId = (id) => id.replace(/@\d+$/, '');
/** `of` implies `after`, whatever the role. */
const dependenciesOf = ({ after, of }) => (0,_values_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .A)([...(0,_written_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(after), ...(0,_written_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(of)]);


/***/ }),

/***/ 55595:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dt: () => (/* binding */ pathName),
/* harmony export */   Of: () => (/* binding */ refusalOf),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   Vw: () => (/* binding */ formatProblem),
/* harmony export */   W3: () => (/* binding */ formatWarning),
/* harmony export */   al: () => (/* binding */ inOrder),
/* harmony export */   h: () => (/* binding */ suggestion),
/* harmony export */   yB: () => (/* binding */ intendedWord)
/* harmony export */ });
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15299);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98488);
/* harmony import */ var _text_nearest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60613);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23377);
/* harmony import */ var _values_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57327);





const MAX_SHOWN = 100;
const MAX_WORD_LENGTH = 100;
const MIN_ABBREVIATION = 4;
function formatProblem({ file, line, column, message, fix }, label = '') {
    return `${file}:${line}:${column}: ${label}${message} ${fix}`;
}
const formatWarning = (warning) => formatProblem(warning, 'warning: ');
/** In reading order, and each once: through an alias, one mistake is met many times. */
function inOrder(problems) {
    const distinct = new Map(problems.map((problem) => [formatProblem(problem), problem]));
    const files = (0,_values_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .A)(problems.map(({ file }) => file));
    return [...distinct.values()].sort((a, b) => files.indexOf(a.file) - files.indexOf(b.file) || a.line - b.line || a.column - b.column);
}
function refusalOf(code, file, problems) {
    const shown = problems.slice(0, MAX_SHOWN);
    const omitted = problems.length - shown.length;
    const lines = [
        `${file} has ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(problems.length, 'problem')}:`,
        ...shown.map((problem) => formatProblem(problem)),
        ...(omitted > 0 ? [`… and ${omitted} more.`] : []),
    ];
    return new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P(code, lines.join('\n'), {
        problems: shown,
        total: problems.length,
        shown: shown.length,
        omitted,
    });
}
/** `graph.test.after[0]` */
function pathName(path) {
    const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`));
    return (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(steps.join('').replace(/^\./, '')) || 'The file';
}
/** A user's value, short enough for a message. */
const quoted = (value) => (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(typeof value === 'number' ? String(value) : JSON.stringify(value), 80);
/** The known word that `word` misspells, shortens or writes in another case. */
function intendedWord(word, known) {
    const snakeCase = word
        .slice(0, MAX_WORD_LENGTH)
        .replace(/(?<=[a-z])(?=[A-Z])/g, '_')
        .toLowerCase();
    const isAbbreviationOf = (other) => snakeCase.length >= MIN_ABBREVIATION && other.startsWith(snakeCase);
    return (0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_1__/* .nearest */ .p)(snakeCase, known) ?? known.find(isAbbreviationOf);
}
/** The fix for a word that is not among the known ones. */
function suggestion(word, known) {
    const meant = intendedWord(word, known);
    if (meant !== undefined)
        return `Did you mean "${meant}"?`;
    return known.length === 0 ? 'Remove it.' : `Use one of: ${(0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(known.join(', '), 400)}.`;
}


/***/ }),

/***/ 32845:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ addAgents),
/* harmony export */   y: () => (/* binding */ modelAgents)
/* harmony export */ });
/* harmony import */ var _document_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55595);
/* harmony import */ var _written_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1039);


/** An unset preset is `read-only` or `safe`, by role. */
const LEAST_FIRST = ['read-only', undefined, 'safe', 'standard', 'full'];
/** The agents that a proposed one may be a copy of, those that may do least first. */
function modelAgents(agents) {
    return Object.values(agents)
        .filter(({ adapter }) => adapter !== 'shell')
        .sort((a, b) => LEAST_FIRST.indexOf(a.preset) - LEAST_FIRST.indexOf(b.preset));
}
/** With these the model's name picks the provider, and so the key that the agent is given. */
const ROUTED_BY_MODEL = ['builtin', 'opencode'];
const providerOf = (model = '') => /^[^/]+\//.exec(model)?.[0] ?? model;
const keepsProvider = (agent, model) => !ROUTED_BY_MODEL.includes(agent.adapter) || providerOf(agent.model) === providerOf(model);
/** A proposed agent is one of the loop's under another name and model, so it gains no access. */
function addAgents(agents, proposed) {
    const value = { ...agents };
    const flaws = [];
    for (const [name, agent] of (0,_written_js__WEBPACK_IMPORTED_MODULE_1__/* .entriesOf */ .Mc)(proposed)) {
        const { value: copy, flaws: refused } = copyAgent(agents, name, agent);
        if (copy)
            value[name] = copy;
        flaws.push(...forbiddenKeys(name, agent), ...refused);
    }
    return { value, flaws };
}
function forbiddenKeys(name, agent) {
    return Object.keys(agent)
        .filter((key) => key !== 'adapter' && key !== 'model' && !key.startsWith('x-'))
        .map((key) => ({
        path: ['agents', name, key],
        atKey: true,
        message: `A generated graph cannot give an agent "${key}".`,
        fix: 'Give only adapter and model.',
    }));
}
function copyAgent(agents, name, { adapter, model }) {
    const path = ['agents', name];
    const refuse = (flaw) => ({ value: undefined, flaws: [flaw] });
    const existing = Object.hasOwn(agents, name) ? agents[name] : undefined;
    if (existing) {
        const isSame = existing.adapter === adapter && existing.model === model;
        if (isSame)
            return { value: existing, flaws: [] };
        const message = `${(0,_document_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .pathName */ .Dt)(path)} would change one of the loop's agents.`;
        return refuse({ path, atKey: true, message, fix: 'Use it as it is, or choose another name.' });
    }
    const fix = `Use one of the loop's agents: ${Object.keys(agents).join(', ')}.`;
    if (model?.startsWith('-')) {
        const message = `The model of ${(0,_document_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .pathName */ .Dt)(path)} would be read as an option of the agent's CLI.`;
        return refuse({ path: [...path, 'model'], message, fix });
    }
    const sameAdapter = modelAgents(agents).filter((agent) => agent.adapter === adapter);
    if (sameAdapter.length === 0) {
        const message = `${(0,_document_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .pathName */ .Dt)(path)} needs an adapter that the loop uses already, other than shell.`;
        return refuse({ path: [...path, 'adapter'], message, fix });
    }
    const original = sameAdapter.find((agent) => keepsProvider(agent, model));
    if (!original) {
        const message = `${(0,_document_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .pathName */ .Dt)(path)} needs a provider/model whose provider the loop uses already with ${adapter ?? ''}.`;
        return refuse({ path: [...path, 'model'], message, fix });
    }
    const price = model === original.model ? original.price : undefined;
    return { value: { ...original, name, model, price }, flaws: [] };
}


/***/ }),

/***/ 56878:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   graphInstructions: () => (/* binding */ graphInstructions)
/* harmony export */ });
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98488);
/* harmony import */ var _values_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57327);
/* harmony import */ var _build_panels_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65000);
/* harmony import */ var _agents_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32845);




const ROLES = `Each node has a \`role\`, and \`after\` names the nodes that must finish first. The roles:
- executor (agent, prompt): does a piece of the work. Executors take turns unless \`isolated: true\`.
- tester (run): passes when its shell command exits 0.
- critic (agent, of, prompt): looks for real flaws in the node that \`of\` names.
- judge (agent, of, rubric, threshold): scores from 0 to 1.
- gate (prompt): waits for a person.
- synthesizer (agent, prompt): merges the outputs before it.
At least one tester, critic or judge must come after the last executor. Prefer real commands to opinions. Add no edge for retrying: a failed check sends its feedback back by itself.`;
const REQUIREMENTS = `Also list every requirement of the goal and its spec, each with the executor that builds it and a check after that executor which proves it:

\`\`\`yaml
requirements:
  - requirement: What is required, with its number if it has one
    built_by: build-part
    proved_by: test-part
\`\`\``;
const EDITS = `To revise a proposal that was valid, you may send only the changes, in place of \`graph\`. \`set\` adds a node or changes its keys, and null removes a key:

\`\`\`yaml
edits:
  - { node: test-part, set: { run: make check } }
  - { node: not-needed, remove: true }
\`\`\``;
/** Tells a planner with `generates: graph` what to reply. */
function graphInstructions(loop) {
    const coverage = loop.nodes.some((node) => node.role === 'planner' && node.coverage);
    const parts = [format(loop), ROLES, limits(loop), ...(coverage ? [REQUIREMENTS] : []), EDITS];
    return parts.join('\n\n');
}
function format({ agents }) {
    return `Your plan is a graph of nodes, which runs once a person has approved it. Reply with one YAML block in this form:

\`\`\`yaml
graph:
  build-part:
    role: executor
    agent: ${JSON.stringify(Object.keys(agents)[0])}
    prompt: |
      What to do, and how to tell that it is done.
  test-part:
    role: tester
    after: [build-part]
    run: the project's test command
\`\`\``;
}
function limits({ agents, nodes, rails }) {
    const known = Object.values(agents).map(({ name, adapter, model, preset }) => {
        return `${name} (${[adapter, model, preset].filter(Boolean).join(', ')})`;
    });
    const adapters = (0,_values_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .A)((0,_agents_js__WEBPACK_IMPORTED_MODULE_0__/* .modelAgents */ .y)(agents).map(({ adapter }) => adapter));
    const more = `For another model, add an entry under \`agents\` with only \`model\` and \`adapter\` (${adapters.join(' or ')}).`;
    return [
        `The agents are: ${known.join(', ')}.`,
        ...(adapters.length > 0 ? [more] : []),
        `These ids are taken: ${(0,_values_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .A)(nodes.map(({ id }) => (0,_build_panels_js__WEBPACK_IMPORTED_MODULE_2__/* .writtenId */ .Xj)(id))).join(', ')}.`,
        `The whole run has ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_3__/* .usd */ .dR)(rails.maxCostUsd)} and ${rails.maxIterations} iterations.`,
        'You may lower `rails` and add guards such as `protect` and `scope`. You cannot loosen either, or add an agent command, an `env` or a permission.',
    ].join('\n');
}


/***/ }),

/***/ 1039:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   eZ: () => (/* binding */ namesOf),
/* harmony export */   pQ: () => (/* binding */ wasWritten)
/* harmony export */ });
/** Whether the key was written, even if its value was then dropped as wrong. */
const wasWritten = (node, key) => key in node;
const listOf = (value) => [value ?? []].flat();
/** The entries of `graph` or `agents`, less the free `x-` keys. */
function entriesOf(named = {}) {
    return Object.entries(named)
        .filter(([name]) => !name.startsWith('x-'))
        .map(([name, value]) => [name, value ?? {}]);
}
const namesOf = (named) => entriesOf(named).map(([name]) => name);


/***/ }),

/***/ 60613:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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


/***/ })

};
