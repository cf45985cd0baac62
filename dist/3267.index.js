export const id = 3267;
export const ids = [3267];
export const modules = {

/***/ 93267:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   "default": () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony import */ var _loopfile_document_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55595);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98488);
/* harmony import */ var _text_markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86590);
/* harmony import */ var _load_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4679);




/** Reads the checkout's own loopfile, since that is the one a pull request could break. */
const validate = async (step) => {
    const { path, warnings } = await (0,_load_js__WEBPACK_IMPORTED_MODULE_2__/* .loopFor */ .I)(step, undefined, { allowMissingInputs: true });
    const verdict = `is valid${warnings.length > 0 ? `, with ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(warnings.length, 'warning')}` : ''}`;
    return {
        ending: { status: 'done', cause: 'valid', reason: `${path} ${verdict}.` },
        summary: (0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .paragraphs */ .qN)(`### ✅ ${(0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(path)} ${verdict}`, (0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .bullets */ .e5)(warnings.map((it) => (0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)((0,_loopfile_document_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .formatWarning */ .W3)(it))))),
    };
};
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = (validate);


/***/ })

};
