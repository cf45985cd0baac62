export const id = 546;
export const ids = [546,7930];
export const modules = {

/***/ 26591:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {



exports.quote = __webpack_require__(5335);
exports.parse = __webpack_require__(42696);


/***/ }),

/***/ 42696:
/***/ ((module) => {



/**
 * @import {
 * 	ControlOperator,
 * 	Env,
 * 	GlobPattern,
 * 	ParseEntry,
 * } from './parse' */

// '<(' and '>(' are process substitution operators and
// can be parsed the same as control operator
var CONTROL = /** @type {const} */ ('(?:') + /** @type {const} */ ([
	'\\|\\|',
	'\\&(?:\\&|>>?)', // `&&`, `&>`, and `&>>`
	';;\\&?', // `;;` and `;;&`
	'[;|]\\&', // `;&` and `|&`
	'\\<\\(',
	'\\<\\<\\<',
	'\\<\\<-',
	'\\<\\<(?!\\()', // `<<(` stays `<` and `<(`, as zsh reads it; other shells reject it
	'>>',
	'>[&|(]', // `>&`, `>|`, and `>(`
	'<[&>]', // `<&` and `<>`
	'[&;()|<>]'
]).join(/** @type {const} */ ('|')) + /** @type {const} */ (')');
var controlRE = new RegExp('^' + CONTROL + '$');
var META = /** @type {const} */ ('|&;()<> \\t');
var SINGLE_QUOTE = /** @type {const} */ ('\'([^\']*?)\'');
// bash ANSI-C quoting, `$'...'`: a backslash escapes the next character, including `'`
var ANSI_C_BODY = '(?:\\\\[\\s\\S]|[^\\\\\'])*?';
var ANSI_C_QUOTE = '\\$\'' + ANSI_C_BODY + '\'';
var ansiCAt = new RegExp('\\$\'' + ANSI_C_BODY + '(?:(\')|\\\\?$)', 'g');
var ANSI_C_LETTERS = 'abeEfnrtv';
var ANSI_C_CHARS = '\x07\b\x1B\x1B\f\n\r\t\v';
var hash = /^#$/;

var SQ = /** @type {const} */ ("'");
var DQ = /** @type {const} */ ('"');
var DS = /** @type {const} */ ('$');

var TOKEN = '';
var mult = /** @type {const} */ (0x100000000); // Math.pow(16, 8);
for (var i = 0; i < 4; i++) {
	TOKEN += (mult * Math.random()).toString(16);
}
var startsWithToken = new RegExp('^' + TOKEN);

/**
 * @param {string} s
 * @param {RegExp} r
 */
function matchAll(s, r) {
	var origIndex = r.lastIndex;

	var matches = [];
	var matchObj;

	while ((matchObj = r.exec(s))) {
		matches[matches.length] = matchObj;
		if (r.lastIndex === matchObj.index) {
			r.lastIndex += 1;
		}
	}

	r.lastIndex = origIndex;

	return matches;
}

/**
 * @param {Env} env
 * @param {string} pre
 * @param {string} key
 */
function getVar(env, pre, key) {
	var r = typeof env === 'function' ? env(key) : env[key];
	if (typeof r === 'undefined' && key != '') {
		r = '';
	} else if (typeof r === 'undefined') {
		r = '$';
	}

	if (typeof r === 'object') {
		return pre + TOKEN + JSON.stringify(r) + TOKEN;
	}
	return pre + r;
}

var ansiCEscape = /\\([0-7]{1,3}|x[\dA-Fa-f]{1,2}|u[\dA-Fa-f]{1,4}|U[\dA-Fa-f]{1,8}|c(?:\\\\|[\s\S])|[abeEfnrtv\\'"?])/g;

/**
 * @param {string} m
 * @param {string} escape
 */
function expandAnsiCEscape(m, escape) {
	var kind = escape.charAt(0);
	if (kind === 'c') {
		var ctrl = escape.charAt(1);
		return ctrl === '?' ? '\x7F' : String.fromCharCode(ctrl.charCodeAt(0) & 0x1F);
	}
	if (kind === 'x' || kind === 'u' || kind === 'U') {
		var cp = parseInt(escape.slice(1), 16);
		if (cp > 0x10FFFF) {
			return m;
		}
		return String.fromCharCode.apply(null, cp > 0xFFFF ? [0xD7C0 + (cp >> 10), 0xDC00 + (cp & 0x3FF)] : [cp]);
	}
	if (kind >= '0' && kind <= '7') {
		return String.fromCharCode(parseInt(escape, 8) & 0xFF);
	}
	var letter = ANSI_C_LETTERS.indexOf(escape);
	return letter < 0 ? escape : ANSI_C_CHARS.charAt(letter);
}

/** @param {string} body */
function expandAnsiC(body) {
	return body.replace(ansiCEscape, expandAnsiCEscape).split('\0')[0]; // like bash, a NUL ends the string
}

/**
 * @param {string} s
 * @param {number} i
 */
function closesAnsiC(s, i) {
	ansiCAt.lastIndex = i;
	return !!(/** @type {RegExpExecArray} */ (ansiCAt.exec(s)))[1];
}

/**
 * @param {string} string
 * @param {Env} [env]
 * @param {{ escape?: string, splitUnquoted?: boolean | string }} [opts]
 * @returns {ParseEntry[]}
 */
function parseInternal(string, env, opts) {
	if (!opts) {
		opts = {};
	}
	var BS = opts.escape || '\\';
	var ifs = opts.splitUnquoted === true ? ' \t\n' : (typeof opts.splitUnquoted === 'string' ? opts.splitUnquoted : '');
	var BAREWORD = '(\\' + BS + '[\'"$\\' + BS + META + ']|\\$\\$|\\$(?!' + ANSI_C_QUOTE.slice(2) + ')|[^\\s\'"$' + META + '])+';
	var DOUBLE_QUOTE = '"(?:\\' + BS + '[\\s\\S]|[^"\\' + BS + '])*"';

	var chunker = new RegExp([
		'(' + CONTROL + ')', // control chars
		'(' + ANSI_C_QUOTE + '|' + BAREWORD + '|' + DOUBLE_QUOTE + '|' + SINGLE_QUOTE + ')+'
	].join('|'), 'g');

	var matches = matchAll(string, chunker);

	if (matches.length === 0) {
		return [];
	}
	if (!env) {
		env = {};
	}

	var commented = false;

	return matches.map(function (match) {
		var s = match[0];
		if (!s || commented) {
			return void undefined;
		}
		if (controlRE.test(s)) {
			return /** @type {ControlOperator} */ ({ op: s });
		}

		// Hand-written scanner/parser for Bash quoting rules:
		//
		// 1. inside single quotes, all characters are printed literally.
		// 2. inside double quotes, all characters are printed literally
		//    except variables prefixed by '$' and backslashes followed by
		//    either a double quote or another backslash.
		// 3. outside of any quotes, backslashes are treated as escape
		//    characters and not printed (unless they are themselves escaped)
		// 4. quote context can switch mid-token if there is no whitespace
		//     between the two quote contexts (e.g. all'one'"token" parses as
		//     "allonetoken")
		/** @type {string | boolean} */
		var quote = false;
		var esc = false;
		var out = '';
		/** @type {string[]} */
		var words = [];
		var sawQuote = false;
		/** @type {number | null} */
		var pendingNw = null;
		var isGlob = false;
		/** @type {number} */
		var i;

		function parseEnvVar() {
			i += 1;
			/** @type {number | RegExpMatchArray | null} */
			var varend;
			/** @type {string} */
			var varname;
			var char = s.charAt(i);

			if (char === '{') {
				i += 1;
				if (s.charAt(i) === '}') {
					throw new Error('Bad substitution: ' + s.slice(i - 2, i + 1));
				}
				// match braces by depth so a nested `${` keeps its inner `}` from ending the outer substitution
				var depth = 1;
				varend = i;
				while (depth > 0 && varend < s.length) {
					if (s.charAt(varend) === '{' && s.charAt(varend - 1) === '$') {
						depth += 1;
					} else if (s.charAt(varend) === '}') {
						depth -= 1;
					}
					varend += 1;
				}
				if (depth !== 0) {
					throw new Error('Bad substitution: ' + s.slice(i));
				}
				varend -= 1;
				varname = s.slice(i, varend);
				i = varend;
			} else if ((/[*@#?$!-]/).test(char)) {
				varname = char;
			} else {
				var slicedFromI = s.slice(i);
				varend = slicedFromI.match(/[^\w\d_]/);
				if (!varend) {
					varname = slicedFromI;
					i = s.length;
				} else {
					varname = slicedFromI.slice(0, varend.index);
					i += /** @type {number} */ (varend.index) - 1;
				}
			}
			return getVar(/** @type {NonNullable<typeof env>} */ (env), '', varname);
		}

		function flushRun() {
			if (pendingNw === null) {
				return;
			}
			if (pendingNw === 0) {
				if (out !== '') {
					words[words.length] = out;
					out = '';
				}
			} else {
				words[words.length] = out;
				out = '';
				for (var fe = 1; fe < pendingNw; fe += 1) {
					words[words.length] = '';
				}
			}
			pendingNw = null;
		}

		for (i = 0; i < s.length; i++) {
			var c = s.charAt(i);
			if (ifs && c !== DS) {
				flushRun();
			}
			isGlob = isGlob || (!quote && (c === '*' || c === '?'));
			if (esc) {
				out += c;
				esc = false;
			} else if (quote) {
				if (c === quote) {
					quote = false;
				} else if (quote == SQ) {
					out += c;
				} else { // Double quote
					if (c === BS) {
						i += 1;
						c = s.charAt(i);
						if (c === DQ || c === BS || c === DS) {
							out += c;
						} else {
							out += BS + c;
						}
					} else if (c === DS) {
						out += parseEnvVar();
					} else {
						out += c;
					}
				}
			} else if (c === DQ || c === SQ) {
				quote = c;
				sawQuote = true;
			} else if (controlRE.test(c)) {
				return /** @type {ControlOperator} */ ({ op: s });
			} else if (hash.test(c)) {
				commented = true;
				var commentObj = { comment: string.slice(match.index + i + 1) };
				if (out.length) {
					return /** @type {const} */ ([out, commentObj]);
				}
				return /** @type {const} */ ([commentObj]);
			} else if (c === BS) {
				esc = true;
			} else if (c === DS && s.charAt(i + 1) === SQ && closesAnsiC(s, i)) {
				flushRun();
				sawQuote = true;
				out += expandAnsiC(s.slice(i + 2, ansiCAt.lastIndex - 1));
				i = ansiCAt.lastIndex - 1;
			} else if (c === DS) {
				var value = parseEnvVar();
				if (!ifs) {
					out += value;
				} else {
					for (var vi = 0; vi < value.length; vi += 1) {
						var vc = value.charAt(vi);
						if (ifs.indexOf(vc) < 0) {
							flushRun();
							out += vc;
						} else if (pendingNw === null) {
							pendingNw = vc === ' ' || vc === '\t' || vc === '\n' ? 0 : 1;
						} else if (vc !== ' ' && vc !== '\t' && vc !== '\n') {
							pendingNw += 1;
						}
					}
				}
			} else {
				out += c;
			}
		}

		if (isGlob) {
			return /** @type {GlobPattern} */ ({ op: 'glob', pattern: out });
		}

		if (ifs) {
			if (pendingNw !== null && pendingNw > 0) {
				words[words.length] = out;
				out = '';
				for (var te = 1; te < pendingNw; te += 1) {
					words[words.length] = '';
				}
			}
			if (out !== '' || (sawQuote && words.length === 0)) {
				words[words.length] = out;
			}
			return words;
		}

		return out;
	}).reduce(function (prev, arg) { // finalize parsed arguments
		if (typeof arg === 'undefined') {
			return prev;
		}
		/** @type {ParseEntry[]} */ ([]).concat(arg).forEach(function (entry) {
			prev[prev.length] = entry;
		});
		return prev;
	}, /** @type {ParseEntry[]} */ ([]));
}

/** @type {typeof import('./parse')} */
module.exports = function parse(s, env, opts) {
	var mapped = parseInternal(s, env, opts);
	if (typeof env !== 'function') {
		return mapped;
	}
	return mapped.reduce(function (acc, s) {
		if (typeof s === 'object') {
			acc[acc.length] = s;
			return acc;
		}
		var xs = s.split(RegExp('(' + TOKEN + '.*?' + TOKEN + ')', 'g'));
		if (xs.length === 1) {
			acc[acc.length] = xs[0];
			return acc;
		}
		xs.filter(Boolean).forEach(function (x) {
			acc[acc.length] = startsWithToken.test(x)
				? JSON.parse(x.split(TOKEN)[1])
				: x;
		});
		return acc;
	}, /** @type {ParseEntry[]} */ ([]));
};


/***/ }),

/***/ 5335:
/***/ ((module) => {



/** @import { ControlOperator } from './parse' */

/** @type {ControlOperator['op'][]} */
var OPS = /** @type {const} */ ([
	'||',
	'&&',
	';;&',
	';;',
	';&',
	'|&',
	'<(',
	'>(',
	'<<<',
	'<<-',
	'<<',
	'>>',
	'>&',
	'>|',
	'&>>',
	'&>',
	'<&',
	'<>',
	'&',
	';',
	'(',
	')',
	'|',
	'<',
	'>'
]);
var LINE_TERMINATORS = /[\n\r\u2028\u2029]/;
var GLOB_SHELL_SPECIAL = /[\s#!"$&'():;<=>@\\^`|~]/g;

/** @type {typeof import('./quote')} */
module.exports = function quote(xs) {
	var sawComment = false;
	return xs.map(function (s) {
		if (sawComment && typeof s === 'string' && LINE_TERMINATORS.test(s)) {
			throw new TypeError('a token after a `comment` must not contain line terminators');
		}
		if (s === '') {
			return /** @type {const} */ ('\'\'');
		}
		if (s && typeof s === 'object') {
			if ('op' in s && s.op === 'glob') {
				if (typeof s.pattern !== 'string') {
					throw new TypeError('glob token requires a string `pattern`');
				}
				if (LINE_TERMINATORS.test(s.pattern)) {
					throw new TypeError('glob `pattern` must not contain line terminators');
				}
				if (s.pattern === '') {
					return /** @type {const} */ ('\'\'');
				}
				return s.pattern.replace(GLOB_SHELL_SPECIAL, '\\$&');
			}
			if ('op' in s && typeof s.op === 'string') {
				if (OPS.indexOf(s.op) < 0) {
					throw new TypeError('invalid `op` value: ' + JSON.stringify(s.op));
				}
				return s.op.replace(/[\s\S]/g, '\\$&');
			}
			if ('comment' in s && typeof s.comment === 'string') {
				if (LINE_TERMINATORS.test(s.comment)) {
					throw new TypeError('`comment` must not contain line terminators');
				}
				sawComment = true;
				return '#' + s.comment;
			}
			throw new TypeError('unrecognized object token shape');
		}
		if ((/'/).test(s) && (/!/).test(s)) {
			return "'" + s.replace(/'/g, "'\"'\"'") + "'";
		}
		if ((/["\s\\]/).test(s) && !(/'/).test(s)) {
			return "'" + s + "'";
		}
		if ((/["'\s]/).test(s)) {
			return '"' + s.replace(/(["\\$`])/g, '\\$1') + '"';
		}
		return String(s).replace(/([A-Za-z]:)?([#!"$&'()*,:;<=>?@[\\\]^`{|}~])/g, '$1\\$2');
	}).join(' ');
};


/***/ }),

/***/ 24426:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   "default": () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48179);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15299);
/* harmony import */ var _queue_local_finish_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21536);
/* harmony import */ var _report_summary_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(57994);
/* harmony import */ var _run_answer_box_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51543);
/* harmony import */ var _run_resume_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76074);
/* harmony import */ var _run_store_find_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(22752);
/* harmony import */ var _run_store_read_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(70582);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(95377);
/* harmony import */ var _gates_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(62126);
/* harmony import */ var _hosting_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(14332);
/* harmony import */ var _redirects_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(93995);












const resume = {
    define(command) {
        command
            .argument('[run]', 'a run id; by default the latest run here')
            .option('--approve', 'approve what the run is waiting on')
            .addOption(new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$('--reject [feedback]', 'reject it: feedback sends the work back, none halts the run').conflicts('approve'))
            .option('-y, --yes', 'approve every gate')
            .option('--max-iterations <count>', 'raise the limit on iterations', (0,_flags_js__WEBPACK_IMPORTED_MODULE_7__/* .wholeNumber */ .rD)(1))
            .option('--max-cost-usd <dollars>', 'raise the budget', _flags_js__WEBPACK_IMPORTED_MODULE_7__/* .positiveNumber */ .Ly)
            .option('--max-wall-minutes <minutes>', 'raise the limit on working time', _flags_js__WEBPACK_IMPORTED_MODULE_7__/* .positiveNumber */ .Ly)
            .option('--max-tokens <count>', 'raise the limit on tokens', (0,_flags_js__WEBPACK_IMPORTED_MODULE_7__/* .wholeNumber */ .rD)(1))
            .option('--replan-limit <count>', 'raise the limit on re-plans', (0,_flags_js__WEBPACK_IMPORTED_MODULE_7__/* .wholeNumber */ .rD)(0))
            .option('--max-waves <count>', 'pause after this many waves', (0,_flags_js__WEBPACK_IMPORTED_MODULE_7__/* .wholeNumber */ .rD)(1));
    },
    run([runId], { approve, reject, yes, maxWaves, ...rails }, invocation) {
        const folder = (0,_run_store_find_js__WEBPACK_IMPORTED_MODULE_5__/* .findRun */ .Lc)(invocation.stateDir, invocation.cwd, runId);
        const view = (0,_run_store_read_js__WEBPACK_IMPORTED_MODULE_6__/* .readView */ .Ml)(folder);
        const by = (0,_gates_js__WEBPACK_IMPORTED_MODULE_8__/* .localUser */ .tL)(invocation);
        const rejection = reject === undefined
            ? undefined
            : { approved: false, by, feedback: reject === true ? undefined : reject };
        const answers = addressed(approve ? { approved: true, by } : rejection, view);
        if (view.status === 'running' && answers.size > 0) {
            for (const [request, answer] of answers)
                (0,_run_answer_box_js__WEBPACK_IMPORTED_MODULE_3__/* .postAnswer */ .V)(folder, request, answer);
            // Exit 0 would say that the run is verified.
            return {
                json: (0,_report_summary_js__WEBPACK_IMPORTED_MODULE_11__/* .summaryOf */ .Y)(view),
                text: `The run ${view.runId} is still going in another process, which now has your answer.`,
                exitCode: 2,
            };
        }
        return (0,_hosting_js__WEBPACK_IMPORTED_MODULE_9__.hostRun)(invocation, { yes, answers, maxWaves }, async (host) => {
            const outcome = await (0,_run_resume_js__WEBPACK_IMPORTED_MODULE_4__/* .resumeRun */ .Z)({ folder, rails, omit: (0,_redirects_js__WEBPACK_IMPORTED_MODULE_10__/* .redirectedOutput */ .R)() }, host);
            const item = await (0,_queue_local_finish_js__WEBPACK_IMPORTED_MODULE_2__/* .finishQueuedRun */ .Y)(outcome, host.env);
            if (item && outcome.view.status === 'verified')
                invocation.progress(item.reason);
            return outcome;
        });
    },
};
/** An answer goes to the requests that are showing now, and to no later one. */
function addressed(answer, { gates, runId, status }) {
    if (!answer)
        return new Map();
    if (gates.length > 0)
        return new Map(gates.map(({ id }) => [id, answer]));
    throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P('no-gate', `The run ${runId} is ${status}, and is not waiting at a gate. Resume it without --approve or --reject.`);
}
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = (resume);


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

/***/ 3551:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ envPaths)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_process__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1708);




const homedir = node_os__WEBPACK_IMPORTED_MODULE_1__.homedir();
const tmpdir = node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir();
const {env} = node_process__WEBPACK_IMPORTED_MODULE_2__;

const macos = name => {
	const library = node_path__WEBPACK_IMPORTED_MODULE_0__.join(homedir, 'Library');

	return {
		data: node_path__WEBPACK_IMPORTED_MODULE_0__.join(library, 'Application Support', name),
		config: node_path__WEBPACK_IMPORTED_MODULE_0__.join(library, 'Preferences', name),
		cache: node_path__WEBPACK_IMPORTED_MODULE_0__.join(library, 'Caches', name),
		log: node_path__WEBPACK_IMPORTED_MODULE_0__.join(library, 'Logs', name),
		temp: node_path__WEBPACK_IMPORTED_MODULE_0__.join(tmpdir, name),
	};
};

const windows = name => {
	const appData = env.APPDATA || node_path__WEBPACK_IMPORTED_MODULE_0__.join(homedir, 'AppData', 'Roaming');
	const localAppData = env.LOCALAPPDATA || node_path__WEBPACK_IMPORTED_MODULE_0__.join(homedir, 'AppData', 'Local');

	return {
		// Data/config/cache/log are invented by me as Windows isn't opinionated about this
		data: node_path__WEBPACK_IMPORTED_MODULE_0__.join(localAppData, name, 'Data'),
		config: node_path__WEBPACK_IMPORTED_MODULE_0__.join(appData, name, 'Config'),
		cache: node_path__WEBPACK_IMPORTED_MODULE_0__.join(localAppData, name, 'Cache'),
		log: node_path__WEBPACK_IMPORTED_MODULE_0__.join(localAppData, name, 'Log'),
		temp: node_path__WEBPACK_IMPORTED_MODULE_0__.join(tmpdir, name),
	};
};

// https://specifications.freedesktop.org/basedir-spec/basedir-spec-latest.html
const linux = name => {
	const username = node_path__WEBPACK_IMPORTED_MODULE_0__.basename(homedir);

	return {
		data: node_path__WEBPACK_IMPORTED_MODULE_0__.join(env.XDG_DATA_HOME || node_path__WEBPACK_IMPORTED_MODULE_0__.join(homedir, '.local', 'share'), name),
		config: node_path__WEBPACK_IMPORTED_MODULE_0__.join(env.XDG_CONFIG_HOME || node_path__WEBPACK_IMPORTED_MODULE_0__.join(homedir, '.config'), name),
		cache: node_path__WEBPACK_IMPORTED_MODULE_0__.join(env.XDG_CACHE_HOME || node_path__WEBPACK_IMPORTED_MODULE_0__.join(homedir, '.cache'), name),
		// https://wiki.debian.org/XDGBaseDirectorySpecification#state
		log: node_path__WEBPACK_IMPORTED_MODULE_0__.join(env.XDG_STATE_HOME || node_path__WEBPACK_IMPORTED_MODULE_0__.join(homedir, '.local', 'state'), name),
		temp: node_path__WEBPACK_IMPORTED_MODULE_0__.join(tmpdir, username, name),
	};
};

function envPaths(name, {suffix = 'nodejs'} = {}) {
	if (typeof name !== 'string') {
		throw new TypeError(`Expected a string, got ${typeof name}`);
	}

	if (suffix) {
		// Add suffix to prevent possible conflict with native apps
		name += `-${suffix}`;
	}

	if (node_process__WEBPACK_IMPORTED_MODULE_2__.platform === 'darwin') {
		return macos(name);
	}

	if (node_process__WEBPACK_IMPORTED_MODULE_2__.platform === 'win32') {
		return windows(name);
	}

	return linux(name);
}


/***/ }),

/***/ 70370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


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
