export const id = 3343;
export const ids = [3343];
export const modules = {

/***/ 93343:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readJUnit: () => (/* binding */ readJUnit)
/* harmony export */ });
/* harmony import */ var fast_xml_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41143);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15433);
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80545);



const ROOT_CLOSES = /<\/testsuites?>\s*$|<testsuites?\b[^<]*\/>\s*$/;
const parser = new fast_xml_parser__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A({
    preserveOrder: true,
    ignoreAttributes: false,
    attributeNamePrefix: '',
    parseTagValue: false,
});
const childrenOf = (element) => Object.values(element).find(Array.isArray) ?? [];
function addCase(tally, element) {
    const { name = '', classname, file } = element[':@'] ?? {};
    const children = childrenOf(element);
    const failure = children.find((child) => 'failure' in child || 'error' in child);
    const isSkipped = children.some((child) => 'skipped' in child);
    const whole = failure?.[':@']?.message === 'collection failure';
    tally.add(name, (0,_report_js__WEBPACK_IMPORTED_MODULE_1__/* .statusOf */ .c2)(failure !== undefined, isSkipped), {
        suite: classname,
        file,
        whole,
    });
    if (!failure)
        return;
    tally.explain(name);
    const texts = childrenOf(failure).map((child) => child['#text']);
    const message = [failure[':@']?.message, ...texts].filter((text) => typeof text === 'string');
    for (const line of message.join('\n').split(/\n|&#10;/))
        tally.note(line);
}
/** Nothing, if the text is not a whole JUnit XML report. */
function readJUnit(xml) {
    if (!ROOT_CLOSES.test(xml.slice(-2000)))
        return undefined;
    const tally = new _tally_js__WEBPACK_IMPORTED_MODULE_2__/* .Tally */ .F();
    const visit = (element) => {
        if ('testcase' in element)
            addCase(tally, element);
        else
            childrenOf(element).forEach(visit);
    };
    try {
        parser.parse(xml).forEach(visit);
    }
    catch {
        return undefined;
    }
    tally.conclude();
    return tally.report('JUnit XML');
}


/***/ })

};
