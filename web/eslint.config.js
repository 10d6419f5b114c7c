// ESLint runs from the repository's root, since one file is outside this folder.
import js from '@eslint/js';
import globals from 'globals';

const emscripten = ['mergeInto', 'LibraryManager', 'Module', 'UTF8ToString', 'HEAPU8'].map(name => [name, 'readonly']);

export default [
    js.configs.recommended,
    { rules: { curly: 'error', eqeqeq: 'error', 'no-shadow': 'error', 'no-var': 'error', 'prefer-const': 'error' } },
    { files: ['web/page/*.js', 'web/tests/*.js'], languageOptions: { globals: globals.browser } },
    { files: ['web/build.js', 'web/tests/*.js'], languageOptions: { globals: globals.node } },
    { files: ['web/service-worker.js'], languageOptions: { globals: globals.serviceworker } },
    { files: ['src/**/*.js'], languageOptions: { globals: { ...globals.browser, ...Object.fromEntries(emscripten) } } },
];
